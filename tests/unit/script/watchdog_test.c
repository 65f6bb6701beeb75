// The watchdog's last resort, for a step that no hook can interrupt.
#include "platform/timer.h"
#include "script/limits.h"
#include "script/watchdog.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static int stall(lua_State *L)
{
    // Rather than wait, make out that the limit passed long ago.
    MwState *state = mw_state_of(L);
    state->cpu_limit = 0.05 - MW_GIVE_UP_SECONDS;
    mw_limits_begin(state);
    double end = mw_timer_seconds() + 5;
    for (volatile unsigned turn = 0; turn % 100000 != 0 || mw_timer_seconds() < end; turn++)
        continue;
    _exit(0);
}

static void run_stalling_mod(void)
{
    static const char text[] = "local stall = ...\nstall()";
    MwHost host = {0};
    MwState guest = {0};
    if (mw_state_open(&guest, &host) &&
        mw_chunk_load(guest.L, text, strlen(text), "@mods/slow.lua")) {
        lua_pushcfunction(guest.L, stall);
        lua_call(guest.L, 1, 0);
    }
    _exit(2);
}

static void a_stall_ends_the_process_and_names_the_line(void **context)
{
    (void)context;
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    pid_t child = fork();
    if (child == 0) {
        dup2(ends[1], STDERR_FILENO);
        run_stalling_mod();
    }
    close(ends[1]);

    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFEXITED(status));
    assert_int_equal(WEXITSTATUS(status), 1);
    char message[256] = "";
    assert_true(read(ends[0], message, sizeof message - 1) > 0);
    assert_non_null(strstr(message, "mods/slow.lua:2: a script could not be stopped"));
    close(ends[0]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stall_ends_the_process_and_names_the_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
