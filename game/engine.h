// Starting the engine for a command.
#ifndef MW_GAME_ENGINE_H
#define MW_GAME_ENGINE_H

#include "commands.h"

// A host on the game's files, as --data names them.
typedef struct Engine {
    MwServices services;
    MwHost *host;
} Engine;

// Says why on standard error if it fails. `engine` must stay in place until it is closed.
bool open_engine(Engine *engine, const Arguments *arguments);

// Frees the host, any devices that scripts opened, and the files.
void close_engine(Engine *engine);

// Calls mw_host_call, and prints a failure on standard error.
bool call_script(Engine *engine, const MwCall *call, int *result);

#endif
