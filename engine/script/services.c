#include "script/services.h"

#include "audio/audio.h"
#include "input/input.h"
#include "render/render.h"
#include "vfs/vfs.h"

#include <SDL.h>

void mw_services_close(MwServices *services)
{
    if (services->audio)
        mw_audio_destroy(services->audio);
    if (services->input)
        mw_input_close(services->input);
    if (services->render) {
        mw_render_close(services->render);
        SDL_Quit();
    }
    if (services->vfs)
        mw_vfs_close(services->vfs);
    *services = (MwServices){0};
}
