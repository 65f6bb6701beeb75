// Makes each allocation of a piece of work fail in turn. The work must then finish correctly or
// report a failure; the sanitizers see to it that it neither crashes nor leaks.
#include "script/host.h"
#include "vfs/vfs.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>
#include <string.h>

// Allocations from `first` to `last` fail.
static struct {
    long count, first, last;
} faults;

static bool must_fail(void)
{
    faults.count++;
    return faults.count >= faults.first && faults.count <= faults.last;
}

// The linker's --wrap sends the engine's calls here.
// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);
void *__wrap_malloc(size_t size);
void *__wrap_calloc(size_t count, size_t size);
void *__wrap_realloc(void *block, size_t size);

void *__wrap_malloc(size_t size)
{
    return must_fail() ? NULL : __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size)
{
    return must_fail() ? NULL : __real_calloc(count, size);
}

void *__wrap_realloc(void *block, size_t size)
{
    return must_fail() ? NULL : __real_realloc(block, size);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

// Whether a function of tests/lua/guests/workout.lua ran to its end.
static bool work(const char *function)
{
    MwError error;
    MwServices services = {.vfs = mw_vfs_open(NULL, MW_SOURCE_DIR, &error)};
    bool mounted = services.vfs && mw_vfs_mount(services.vfs, MW_SOURCE_DIR "/tests/lua/guests",
                                                "scripts/guests", &error);
    MwHost *host = mounted ? mw_host_new(&services, &error) : NULL;
    MwCall call = {.module = "guests.workout", .function = function};
    int correct = 0;
    bool finished = host && mw_host_call(host, &call, &correct);
    if (finished)
        assert_true(correct);
    else
        assert_true(strlen(host ? mw_host_failure(host) : error.message) > 0);
    mw_host_free(host);
    mw_services_close(&services);
    return finished;
}

// Lua tries again after one failure, so they come in pairs or never end.
static void fail_each(const char *function, long from, long streak)
{
    faults.count = faults.last = 0;
    assert_true(work(function));
    long total = faults.count;
    long failures = 0;
    for (faults.first = from; faults.first <= total; faults.first++) {
        faults.count = 0;
        faults.last = faults.first + streak - 1;
        failures += !work(function);
    }
    assert_true(failures > (total - from) / 2);
}

// All the work starts alike, and that part need be tried only once.
static long count_start(void)
{
    faults.count = faults.last = 0;
    assert_true(work("nothing"));
    return faults.count - 100;
}

static void starting(void **state)
{
    (void)state;
    fail_each("nothing", 1, 2);
    fail_each("nothing", 1, 1000000);
}

static void calling_a_guest(void **state)
{
    (void)state;
    fail_each("guest", count_start(), 2);
    fail_each("guest", count_start(), 1000000);
}

static void using_bindings(void **state)
{
    (void)state;
    static const char *const functions[] = {"data", "mazes", "drawing"};
    for (size_t i = 0; i < sizeof functions / sizeof *functions; i++)
        fail_each(functions[i], count_start(), 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(starting),
        cmocka_unit_test(calling_a_guest),
        cmocka_unit_test(using_bindings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
