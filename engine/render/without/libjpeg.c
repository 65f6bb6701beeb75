#include "render/formats/formats.h"

bool mw_libjpeg_decode(MwBytes file, MwRgba *rgba, MwError *error)
{
    (void)file, (void)rgba, (void)error;
    return false;
}
