// The page asks for each frame.
#include "platform/frames.h"

#include "bridge.h"

static MwFrames running; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

int mw_frames_run(MwFrames frames)
{
    running = frames;
    return 0;
}

int mw_page_frame(void)
{
    MwFrames frames = running;
    if (!frames.step)
        return 0;
    if (frames.step(frames.context))
        return -1;
    running = (MwFrames){0};
    return frames.end(frames.context);
}
