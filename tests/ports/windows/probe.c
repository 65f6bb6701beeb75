// Asks Windows about an executable, as Explorer and a command prompt would.
//
//   probe icon EXE SIDE     prints the icon's corners, clockwise from the top left, as AARRGGBB
//   probe text EXE NAME     prints that text of its version
//   probe console LINE      runs the command line in a console, and prints what that then shows
//   probe detached LINE     runs it with no console, as a double click does, and takes its status
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <shellapi.h>
#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>

static HANDLE output; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

static int print(const wchar_t *text)
{
    char bytes[8192];
    DWORD size = WideCharToMultiByte(CP_UTF8, 0, text, -1, bytes, sizeof bytes, NULL, NULL) - 1;
    return !WriteFile(output, bytes, size, &size, NULL);
}

static int icon(const wchar_t *path, int side)
{
    HICON handle = NULL;
    ICONINFO parts;
    UINT id = 0;
    if (PrivateExtractIconsW(path, 0, side, side, &handle, &id, 1, 0) != 1 ||
        !GetIconInfo(handle, &parts))
        return 1;
    static DWORD pixels[256 * 256];
    BITMAPINFO format = {.bmiHeader = {.biSize = sizeof format.bmiHeader,
                                       .biWidth = side,
                                       .biHeight = -side,
                                       .biPlanes = 1,
                                       .biBitCount = 32}};
    GetDIBits(CreateCompatibleDC(NULL), parts.hbmColor, 0, side, pixels, &format, DIB_RGB_COLORS);
    printf("%08lx %08lx %08lx %08lx", pixels[0], pixels[side - 1], pixels[side * side - 1],
           pixels[side * (side - 1)]);
    return 0;
}

static int text(const wchar_t *path, const wchar_t *name)
{
    static DWORD version[16384];
    wchar_t key[128];
    wsprintfW(key, L"\\StringFileInfo\\040904B0\\%s", name);
    void *value = NULL;
    UINT size = 0;
    return !GetFileVersionInfoW(path, 0, sizeof version, version) ||
           !VerQueryValueW(version, key, &value, &size) || print(value);
}

static DWORD run(wchar_t *line)
{
    for (DWORD which = STD_ERROR_HANDLE; which <= STD_INPUT_HANDLE; which++)
        SetStdHandle(which, NULL);
    STARTUPINFOW start = {.cb = sizeof start};
    PROCESS_INFORMATION child;
    DWORD status = 99;
    if (CreateProcessW(NULL, line, NULL, NULL, FALSE, 0, NULL, NULL, &start, &child)) {
        WaitForSingleObject(child.hProcess, INFINITE);
        GetExitCodeProcess(child.hProcess, &status);
    }
    return status;
}

static int console(wchar_t *line)
{
    FreeConsole();
    if (!AllocConsole())
        return 1;
    UINT code_page = GetConsoleOutputCP();
    run(line);
    HANDLE screen = CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE,
                                FILE_SHARE_READ | FILE_SHARE_WRITE, NULL, OPEN_EXISTING, 0, NULL);
    for (SHORT y = 0; y < 3; y++) {
        wchar_t row[80] = {0};
        DWORD count = 0;
        ReadConsoleOutputCharacterW(screen, row, 78, (COORD){0, y}, &count);
        while (count > 0 && row[count - 1] == ' ')
            row[--count] = '\0';
        row[count] = '\n';
        print(row);
    }
    return GetConsoleOutputCP() != code_page;
}

int main(void)
{
    int count = 0;
    wchar_t **words = CommandLineToArgvW(GetCommandLineW(), &count);
    output = GetStdHandle(STD_OUTPUT_HANDLE);
    if (count == 4 && wcscmp(words[1], L"icon") == 0)
        return icon(words[2], _wtoi(words[3]));
    if (count == 4 && wcscmp(words[1], L"text") == 0)
        return text(words[2], words[3]);
    if (count == 3 && wcscmp(words[1], L"console") == 0)
        return console(words[2]);
    FreeConsole();
    return count == 3 ? (int)run(words[2]) : 2;
}
