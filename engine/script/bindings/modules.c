// The table of native modules.
#include "script/bindings.h"
#include "script/state.h"

const MwNativeModule mw_native_modules[] = {
    {"native.audio", mw_open_audio, MW_EVERY_STATE},
    {"native.codec", mw_open_codec, MW_EVERY_STATE},
    {"native.data", mw_open_data, MW_EVERY_STATE},

    {"native.files", mw_open_files, MW_EVERY_STATE},
    {"native.gfx", mw_open_gfx, MW_EVERY_STATE},

    {"native.guest", mw_open_guest, MW_HOST_ONLY},

    {"native.hollow", mw_open_hollow, MW_EVERY_STATE},
    {"native.maze", mw_open_maze, MW_EVERY_STATE},
    {"native.input", mw_open_input, MW_HOST_ONLY},

    {"native.positions", mw_open_positions, MW_EVERY_STATE},
    {"native.sandbox", mw_open_sandbox, MW_EVERY_STATE},
    {"native.sketch", mw_open_sketch, MW_EVERY_STATE},

    {"native.system", mw_open_system, MW_HOST_ONLY},
    {"native.window", mw_open_window, MW_HOST_ONLY},
    {"native.workers", mw_open_workers, MW_HOST_ONLY},

    {NULL, NULL, MW_EVERY_STATE},
};
