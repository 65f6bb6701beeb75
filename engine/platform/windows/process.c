// Child processes, on Windows. An MwProcess holds handles, of which only 32 bits ever matter.
#include "platform/process.h"

#include "platform/system.h"
#include "platform/windows/wide.h"

#include <stdlib.h>
#include <string.h>

enum {
    PIPE_SIZE = 1 << 16
};

// Writes a word so that the child's C library reads it back. Gives the end of what it wrote.
static char *quote(char *out, const char *word)
{
    *out++ = '"';
    for (;; word++) {
        // Backslashes escape only in front of a quotation mark, be it the closing one.
        size_t backslashes = strspn(word, "\\");
        word += backslashes;
        size_t count = *word == '"' ? 2 * backslashes + 1 : *word ? backslashes : 2 * backslashes;
        memset(out, '\\', count);
        out += count;
        if (!*word)
            break;
        *out++ = *word;
    }
    *out++ = '"';
    return out;
}

static wchar_t *command_line(const char *const *words)
{
    size_t size = 1;
    for (size_t i = 0; words[i]; i++)
        size += 2 * strlen(words[i]) + 3;
    char *line = malloc(size);
    if (!line)
        return NULL;
    char *end = line;
    for (size_t i = 0; words[i]; i++) {
        if (i > 0)
            *end++ = ' ';
        end = quote(end, words[i]);
    }
    *end = '\0';
    wchar_t *wide = mw_wide_text(line);
    free(line);
    return wide;
}

// A copy that a child inherits; NULL stands for the null device.
static HANDLE for_child(HANDLE stream)
{
    HANDLE copy = NULL;
    HANDLE self = GetCurrentProcess();
    if (stream && DuplicateHandle(self, stream, self, &copy, 0, TRUE, DUPLICATE_SAME_ACCESS))
        return copy;
    SECURITY_ATTRIBUTES inherited = {.nLength = sizeof inherited, .bInheritHandle = TRUE};
    return CreateFileW(L"NUL", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                       &inherited, OPEN_EXISTING, 0, NULL);
}

// Gives the process, or NULL.
static HANDLE start(const char *const *words, HANDLE output, HANDLE errors, MwError *error)
{
    STARTUPINFOW streams = {
        .cb = sizeof streams,
        .dwFlags = STARTF_USESTDHANDLES | STARTF_FORCEOFFFEEDBACK,
        .hStdInput = for_child(NULL),
        .hStdOutput = for_child(output),
        .hStdError = for_child(errors),
    };
    MwWidePath program;
    PROCESS_INFORMATION child = {0};
    wchar_t *line = command_line(words);
    if (line && mw_wide_path(&program, words[0]) &&
        CreateProcessW(program.text, line, NULL, NULL, TRUE, 0, NULL, NULL, &streams, &child))
        CloseHandle(child.hThread);
    else
        mw_wide_fail(error, "start", words[0]);
    free(line);
    CloseHandle(streams.hStdInput);
    CloseHandle(streams.hStdOutput);
    CloseHandle(streams.hStdError);
    return child.hProcess;
}

int mw_platform_run(const char *const *words)
{
    HANDLE child = start(words, NULL, GetStdHandle(STD_ERROR_HANDLE), NULL);
    if (!child)
        return -1;
    DWORD status = 0;
    WaitForSingleObject(child, INFINITE);
    // A crash has a status that no program would choose.
    bool exited = GetExitCodeProcess(child, &status) && status <= 255;
    CloseHandle(child);
    return exited ? (int)status : -1;
}

int mw_process_cores(void)
{
    DWORD cores = GetActiveProcessorCount(ALL_PROCESSOR_GROUPS);
    return cores < 1 ? 1 : cores > MW_MOST_PROCESSES ? MW_MOST_PROCESSES : (int)cores;
}

bool mw_process_start(MwProcess *process, char *const arguments[], MwError *error)
{
    HANDLE ours = NULL;
    HANDLE theirs = NULL;
    if (!CreatePipe(&ours, &theirs, NULL, PIPE_SIZE))
        return mw_wide_fail(error, "start", arguments[0]);
    HANDLE child = start((const char *const *)arguments, theirs, NULL, error);
    CloseHandle(theirs);
    if (!child) {
        CloseHandle(ours);
        return false;
    }
    *process = (MwProcess){.id = HandleToLong(child), .output = HandleToLong(ours)};
    return true;
}

// Windows cannot wait on a plain pipe, nor on more than 64 of anything.
size_t mw_process_wait_any(MwProcess *const processes[], size_t count)
{
    for (;; Sleep(2)) {
        for (size_t i = 0; i < count; i++) {
            DWORD waiting = 0;
            HANDLE output = LongToHandle(processes[i]->output);
            if (!PeekNamedPipe(output, NULL, 0, NULL, &waiting, NULL) || waiting > 0)
                return i;
        }
    }
}

size_t mw_process_read(MwProcess *process, char *bytes, size_t size)
{
    DWORD count = 0;
    return ReadFile(LongToHandle(process->output), bytes, (DWORD)size, &count, NULL) ? count : 0;
}

void mw_process_close(MwProcess *process)
{
    if (!process->id)
        return;
    HANDLE child = LongToHandle(process->id);
    CloseHandle(LongToHandle(process->output));
    TerminateProcess(child, 1);
    WaitForSingleObject(child, INFINITE);
    CloseHandle(child);
    *process = (MwProcess){0};
}
