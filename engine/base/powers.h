// Powers and logarithms that give the same bits on every machine, which the C library's do not.
// They work in twice a double's precision, so a result that a double can hold, like that of
// mw_pow(10, 15) or mw_log(1000, 10), is exact. Special cases are as in C.
#ifndef MW_BASE_POWERS_H
#define MW_BASE_POWERS_H

double mw_exp(double x);
double mw_ln(double x);
double mw_log(double x, double base);
double mw_pow(double x, double y);

#endif
