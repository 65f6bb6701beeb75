#include "platform/frames.h"

int mw_frames_run(MwFrames frames)
{
    while (frames.step(frames.context))
        frames.rest(frames.context);
    return frames.end(frames.context);
}
