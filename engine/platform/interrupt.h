// Ctrl+C, for work that can stop cleanly.
#ifndef MW_PLATFORM_INTERRUPT_H
#define MW_PLATFORM_INTERRUPT_H

#include <stdbool.h>

// From now on the first Ctrl+C is only noted. A second ends the process, as usual.
void mw_catch_interrupt(void);

bool mw_was_interrupted(void);

#endif
