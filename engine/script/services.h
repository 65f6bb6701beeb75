// The parts of the engine that scripts reach. One set serves the host and all its guests.
#ifndef MW_SCRIPT_SERVICES_H
#define MW_SCRIPT_SERVICES_H

// All but the files stay NULL until the host opens them, so a headless command starts no device.
typedef struct MwServices {
    struct MwVfs *vfs;
    struct MwRender *render;
    struct MwInput *input;
    struct MwAudio *audio;
} MwServices;

// Closes whatever is open. The host must be gone by then.
void mw_services_close(MwServices *services);

#endif
