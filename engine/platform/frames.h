// Running frames one after another. A browser lets no program wait in a loop of its own, so the
// loop is the platform's.
#ifndef MW_PLATFORM_FRAMES_H
#define MW_PLATFORM_FRAMES_H

#include <stdbool.h>

typedef struct MwFrames {
    bool (*step)(void *context); // one frame, which must not wait; false if it was the last
    void (*rest)(void *context); // waits for the next, unless the system does the pacing
    int (*end)(void *context);   // cleans up, and gives the exit status
    void *context;
} MwFrames;

// Gives the exit status. In a browser it gives 0 at once and the frames come afterwards, so the
// context must not be on the stack.
int mw_frames_run(MwFrames frames);

#endif
