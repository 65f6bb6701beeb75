#include "platform/interrupt.h"

#include <signal.h>

static volatile sig_atomic_t interrupted;

static void note(int number)
{
    interrupted = 1;
    signal(number, SIG_DFL);
}

void mw_catch_interrupt(void)
{
    interrupted = 0;
    signal(SIGINT, note);
}

bool mw_was_interrupted(void)
{
    return interrupted;
}
