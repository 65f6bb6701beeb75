// Emscripten's qsort is a smoothsort, which is slow over the edges of every shape that is drawn.
// The linker's --wrap puts a merge sort, as glibc has, in its place.
#include <stdlib.h>
#include <string.h>

typedef int Compare(const void *a, const void *b);

// Constant sizes are copied inline, and any other by a slow call.
static void copy(char *to, const char *from, size_t size)
{
    for (size_t at = 0; at < size; at += 4)
        memcpy(to + at, from + at, 4);
}

// NOLINTNEXTLINE(misc-no-recursion)
static void merge_sort(char *items, size_t count, size_t size, Compare *compare, char *spare)
{
    if (count < 2)
        return;
    size_t half = count / 2 * size;
    char *right = items + half;
    const char *end = items + count * size;
    merge_sort(items, count / 2, size, compare, spare);
    merge_sort(right, count - count / 2, size, compare, spare);
    if (compare(right - size, right) <= 0)
        return;

    copy(spare, items, half);
    for (const char *left = spare; left < spare + half; items += size) {
        if (right < end && compare(left, right) > 0) {
            copy(items, right, size);
            right += size;
        } else {
            copy(items, left, size);
            left += size;
        }
    }
}

// NOLINTBEGIN(bugprone-reserved-identifier)
void __real_qsort(void *items, size_t count, size_t size, Compare *compare);
void __wrap_qsort(void *items, size_t count, size_t size, Compare *compare);

void __wrap_qsort(void *items, size_t count, size_t size, Compare *compare)
{
    char *spare = size % 4 == 0 && count > 1 ? malloc(count / 2 * size) : NULL;
    if (spare)
        merge_sort(items, count, size, compare, spare);
    else
        __real_qsort(items, count, size, compare);
    free(spare);
}
// NOLINTEND(bugprone-reserved-identifier)
