// Stands in for the three functions that would keep the runtime from a glibc older than 2.36. The
// linker sends their calls here. Below 2.34, every program built on Debian 12 fails to start.
#include <errno.h>
#include <stddef.h>
#include <sys/random.h>

__asm__(".symver old_hypot, hypot@GLIBC_2.2.5");
__asm__(".symver old_hypotf, hypotf@GLIBC_2.2.5");
double old_hypot(double x, double y);
float old_hypotf(float x, float y);

double mw_hypot(double x, double y) __asm__("__wrap_hypot");
float mw_hypotf(float x, float y) __asm__("__wrap_hypotf");
void mw_random_bytes(void *bytes, size_t size) __asm__("__wrap_arc4random_buf");

double mw_hypot(double x, double y)
{
    return old_hypot(x, y);
}

float mw_hypotf(float x, float y)
{
    return old_hypotf(x, y);
}

// Expat salts its hash tables with a few bytes.
void mw_random_bytes(void *bytes, size_t size)
{
    while (getrandom(bytes, size, 0) < 0 && errno == EINTR)
        continue;
}
