// `play`, `edit` and `replay`: the frame loop. All that happens in it is up to
// scripts/screens/app.lua, whose `tick` it calls 60 times a second and whose `draw` once a frame.
#include "engine.h"
#include "failure_screen.h"
#include "pacer.h"

#include "base/terminal.h"
#include "input/input.h"
#include "platform/frames.h"
#include "render/render.h"

#include <SDL.h>
#include <stdlib.h>

#define APP "screens.app"

// An idle game still ticks this often, to notice files that change.
enum {
    IDLE_MILLISECONDS = 250,
    PAD_POLL_MILLISECONDS = 16
};

typedef struct Loop {
    Engine engine;
    Pacer pacer;
    double next_frame;
    bool idle;
    int status;
    char *failure; // on screen, once the scripts have stopped
    // Set as events arrive, which some do on other threads.
    SDL_atomic_t closing, disturbed;
} Loop;

static double seconds(void)
{
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

// The input library takes every event from the queue; this sees them go in. SDL reports SIGINT and
// SIGTERM as SDL_QUIT.
static int watch_event(void *context, SDL_Event *event)
{
    Loop *loop = context;
    if (event->type == SDL_QUIT)
        SDL_AtomicSet(&loop->closing, 1);
    else if (event->type != SDL_POLLSENTINEL)
        SDL_AtomicSet(&loop->disturbed, 1);
    // A hidden page gets only one more frame, which must have a tick to pause and save in.
    if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_MINIMIZED)
        loop->pacer = (Pacer){0};
    return 0;
}

// Calls the app with up to two numbers. A failure sets the status.
static bool call_app(Loop *loop, const char *function, const double *numbers, int *result)
{
    MwCall call = {APP, function, .numbers = numbers, .number_count = numbers ? 2 : 0};
    int returned = 0;
    if (!call_script(&loop->engine, &call, &returned)) {
        loop->status = returned;
        return false;
    }
    if (result)
        *result = returned;
    return true;
}

static void wait_for_event(void)
{
    // With a pad attached, SDL would wait by polling every millisecond.
    if (SDL_WasInit(SDL_INIT_JOYSTICK) && SDL_NumJoysticks() > 0) {
        for (int waited = 0; waited < IDLE_MILLISECONDS && !SDL_PollEvent(NULL);
             waited += PAD_POLL_MILLISECONDS)
            SDL_Delay(PAD_POLL_MILLISECONDS);
    } else {
        SDL_WaitEventTimeout(NULL, IDLE_MILLISECONDS);
    }
}

static void wait_for_frame(Loop *loop)
{
    const MwRender *render = loop->engine.services.render;
    // The GPU waits for the display itself, and this only guards against a driver that does not.
    double period = mw_window_renderer(render) == MW_RENDERER_GPU && !mw_window_hidden(render)
                        ? 0.9 / mw_window_refresh_rate(render)
                        : TICK_SECONDS;
    double now = seconds();
    loop->next_frame = fmax(loop->next_frame + period, now);
    SDL_Delay((Uint32)(1000 * (loop->next_frame - now)));
}

static bool is_running(Loop *loop)
{
    const MwRender *render = loop->engine.services.render;
    return mw_window_is_open(render) && !SDL_AtomicGet(&loop->closing) &&
           !mw_render_quit_requested(render, &loop->status);
}

// False if a script failed.
static bool run_frame(Loop *loop)
{
    MwServices *services = &loop->engine.services;
    mw_input_pump(services->input);
    mw_frame_begin(services->render);
    for (int ticks = pacer_advance(&loop->pacer, seconds()); ticks > 0 && is_running(loop); ticks--)
        if (!call_app(loop, "tick", NULL, NULL))
            return false;
    if (!is_running(loop))
        return true;

    int idle;
    if (!call_app(loop, "idle", NULL, &idle))
        return false;
    bool disturbed = SDL_AtomicSet(&loop->disturbed, 0);
    bool unchanged = idle && loop->idle && !disturbed;
    loop->idle = idle;
    if (unchanged || mw_window_hidden(services->render))
        return true;
    if (!call_app(loop, "draw", (double[]){loop->pacer.owed, loop->pacer.delta}, NULL))
        return false;
    mw_frame_show(services->render);
    return true;
}

static bool step(void *context)
{
    Loop *loop = context;
    if (!loop->failure) {
        bool healthy = !is_running(loop) || run_frame(loop);
        if (healthy && is_running(loop))
            return true;

        // The app is told even after a failure, so that it can save what it still has.
        loop->failure = healthy ? NULL : SDL_strdup(mw_host_failure(loop->engine.host));
        int status = 0;
        if (call_app(loop, "quit", NULL, &status) && loop->status == STATUS_DONE)
            loop->status = status;
        loop->idle = true;
        SDL_AtomicSet(&loop->disturbed, 1);
    }
    return loop->failure && step_failure_screen(loop->engine.services.render, loop->failure,
                                                SDL_AtomicSet(&loop->disturbed, 0));
}

static void rest(void *context)
{
    Loop *loop = context;
    wait_for_frame(loop);
    if (loop->idle) {
        wait_for_event();
        loop->pacer = (Pacer){0};
    }
}

static int end(void *context)
{
    Loop *loop = context;
    int status = loop->status;
    SDL_DelEventWatch(watch_event, loop);
    close_engine(&loop->engine);
    SDL_free(loop->failure);
    free(loop);
    return status;
}

// Calls the app's function `opening`, and then runs the frames.
static int run_window(const Arguments *arguments, const char *opening)
{
    Loop *loop = calloc(1, sizeof *loop);
    if (!loop) {
        mw_terminal_complain("there is not enough memory to start");
        return STATUS_BAD_CONTENT;
    }
    loop->status = STATUS_BAD_CONTENT;
    MwCall start = {APP, opening, .fields = arguments->fields,
                    .field_count = arguments->field_count};
    if (!open_engine(&loop->engine, arguments) ||
        !call_script(&loop->engine, &start, &loop->status))
        return end(loop);

    loop->status = STATUS_DONE;
    loop->next_frame = seconds();
    SDL_AddEventWatch(watch_event, loop);
    SDL_AtomicSet(&loop->closing, SDL_HasEvent(SDL_QUIT));
    return mw_frames_run((MwFrames){step, rest, end, loop});
}

int run_play(const Arguments *arguments)
{
    return run_window(arguments, "start");
}

int run_edit(const Arguments *arguments)
{
    return run_window(arguments, "edit");
}

int run_replay(const Arguments *arguments)
{
    return find_argument(arguments, "verify") ? run_script_command(arguments)
                                              : run_window(arguments, "watch");
}
