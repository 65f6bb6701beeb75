// Starting the engine for a command, and the commands that are written in Lua.
#include "engine.h"

#include "base/terminal.h"
#include "vfs/vfs.h"

#include <stdio.h>
#include <string.h>

bool open_engine(Engine *engine, const Arguments *arguments)
{
    MwError error;
    *engine = (Engine){0};
    engine->services.vfs =
        mw_vfs_open(arguments->program, argument_text(arguments, "data", NULL), &error);
    if (engine->services.vfs)
        engine->host = mw_host_new(&engine->services, &error);
    if (engine->host)
        return true;
    mw_terminal_complain("%s", error.message);
    close_engine(engine);
    return false;
}

void close_engine(Engine *engine)
{
    mw_host_free(engine->host);
    mw_services_close(&engine->services);
    *engine = (Engine){0};
}

bool call_script(Engine *engine, const MwCall *call, int *result)
{
    if (mw_host_call(engine->host, call, result))
        return true;
    const char *failure = mw_host_failure(engine->host);
    mw_terminal_write(stderr, failure, strlen(failure));
    fputc('\n', stderr);
    return false;
}

int run_script_command(const Arguments *arguments)
{
    Engine engine;
    if (!open_engine(&engine, arguments))
        return STATUS_BAD_CONTENT;

    char module[64];
    snprintf(module, sizeof module, "%scommands.%s",
             mw_vfs_has_core(engine.services.vfs) ? "core." : "", arguments->command->name);
    MwCall call = {
        .module = module,
        .fields = arguments->fields,
        .field_count = arguments->field_count,
    };
    int status = STATUS_DONE;
    call_script(&engine, &call, &status);
    close_engine(&engine);
    return status;
}
