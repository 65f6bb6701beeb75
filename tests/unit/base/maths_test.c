#include "base/maths.h"
#include "base/random.h"

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

static void agrees_with_the_c_library(void **state)
{
    (void)state;
    MwRandom random = {1};
    for (int i = 0; i < 100000; i++) {
        double x = (mw_random_unit(&random) - 0.5) * (i % 2 ? 20 : 2e6);
        double y = (mw_random_unit(&random) - 0.5) * 20;
        assert_true(fabs(mw_sin(x) - sin(x)) < 1e-15);
        assert_true(fabs(mw_cos(x) - cos(x)) < 1e-15);
        assert_true(fabs(mw_atan2(y, x) - atan2(y, x)) < 1e-15);
    }
}

static void keeps_the_special_cases(void **state)
{
    (void)state;
    const double values[] = {0.0, -0.0, 1, -1, INFINITY, -INFINITY};
    for (int i = 0; i < 6; i++) {
        for (int j = 0; j < 6; j++) {
            double ours = mw_atan2(values[i], values[j]);
            double theirs = atan2(values[i], values[j]);
            assert_memory_equal(&ours, &theirs, sizeof ours);
        }
    }
    assert_true(isnan(mw_sin(INFINITY)) && isnan(mw_cos(NAN)) && isnan(mw_atan2(NAN, 1)));
    assert_true(fabs(mw_sin(1e300)) <= 1);
    assert_true(mw_sin(MW_PI / 2) == 1 && mw_cos(0) == 1 && signbit(mw_sin(-0.0)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_the_c_library),
        cmocka_unit_test(keeps_the_special_cases),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
