// The executable is a window's program, so that no console opens with it. Such a program is given
// no console even when it is started from one, and has to ask.
#include "platform/system.h"

#include "platform/windows/wide.h"

#include <fcntl.h>
#include <io.h>
#include <shellapi.h>
#include <stdlib.h>

// The console is the shell's, and is left as it was found.
static UINT code_page; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

static void restore_code_page(void)
{
    fflush(NULL);
    SetConsoleOutputCP(code_page);
}

static HANDLE handle_of(FILE *stream)
{
    return (HANDLE)_get_osfhandle(_fileno(stream)); // NOLINT(performance-no-int-to-ptr)
}

// To a file, a pipe or the null device. Without a console, a handle of one has no type.
static bool is_sent(FILE *stream)
{
    return _fileno(stream) >= 0 && GetFileType(handle_of(stream)) != FILE_TYPE_UNKNOWN &&
           !mw_platform_is_terminal(stream);
}

// A stream that was sent somewhere stays there. Another goes to the console, or else nowhere.
static void connect_stream(FILE *stream, DWORD which, bool sent, bool has_console)
{
    // Wine's freopen fails on a stream that was never open.
    if (!sent)
        stream->_file = _open(has_console ? "CONOUT$" : "NUL", _O_RDWR);
    SetStdHandle(which, handle_of(stream));
    // Or a PNG would be given CR LF, and UTF-8 be taken for another encoding.
    _setmode(_fileno(stream), _O_BINARY);

    DWORD mode = 0;
    if (GetConsoleMode(handle_of(stream), &mode))
        SetConsoleMode(handle_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

static void connect_streams(void)
{
    bool output_sent = is_sent(stdout);
    bool errors_sent = is_sent(stderr);
    // Access is denied to a process that has its console already.
    bool has_console = !(output_sent && errors_sent) && (AttachConsole(ATTACH_PARENT_PROCESS) ||
                                                         GetLastError() == ERROR_ACCESS_DENIED);
    if (has_console) {
        code_page = GetConsoleOutputCP();
        SetConsoleOutputCP(CP_UTF8);
        atexit(restore_code_page);
    }
    connect_stream(stdout, STD_OUTPUT_HANDLE, output_sent, has_console);
    connect_stream(stderr, STD_ERROR_HANDLE, errors_sent, has_console);
    setvbuf(stderr, NULL, _IONBF, 0);
}

// Those that main() is given have lost whatever the system's code page cannot spell.
char **mw_platform_start(char **arguments)
{
    connect_streams();

    int count = 0;
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), &count);
    char **words = wide ? calloc((size_t)count + 1, sizeof *words) : NULL;
    for (int i = 0; words && i < count; i++) {
        words[i] = mw_narrow_text(wide[i]);
        if (!words[i])
            abort();
    }
    LocalFree(wide);
    return words ? words : arguments;
}

bool mw_platform_is_terminal(FILE *stream)
{
    DWORD mode = 0;
    return GetConsoleMode(handle_of(stream), &mode);
}
