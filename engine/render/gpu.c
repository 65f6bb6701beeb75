#include "render/gpu.h"

#include <stdlib.h>

enum {
    ATLAS_SIZE = 2048,
    ATLAS_ITEM_LIMIT = 256
};

// The GPU's copy of a bitmap.
typedef struct MwTexture {
    MwBitmap *owner; // NULL once that is freed
    SDL_Texture *page;
    int x, y;
    struct MwTexture *next;
} MwTexture;

struct MwGpu {
    SDL_Renderer *renderer;
    SDL_BlendMode blends[MW_BLEND_REPLACE + 1];
    MwBox clip;
    MwTexture *textures;
    SDL_Texture *atlas;
    int shelf_x, shelf_y, shelf_height; // the atlas fills row by row
};

static SDL_BlendMode blend_mode(SDL_BlendFactor source, SDL_BlendFactor destination)
{
    return SDL_ComposeCustomBlendMode(source, destination, SDL_BLENDOPERATION_ADD, source,
                                      destination, SDL_BLENDOPERATION_ADD);
}

static SDL_Texture *new_page(MwGpu *gpu, int width, int height)
{
    return SDL_CreateTexture(gpu->renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC,
                             width, height);
}

MwGpu *mw_gpu_open(SDL_Window *window)
{
    MwGpu *gpu = calloc(1, sizeof *gpu);
    if (!gpu)
        return NULL;
    const SDL_BlendFactor uncovered = SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA;
    gpu->blends[MW_BLEND_NORMAL] = blend_mode(SDL_BLENDFACTOR_ONE, uncovered);
    gpu->blends[MW_BLEND_ADD] = blend_mode(SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE);
    gpu->blends[MW_BLEND_MULTIPLY] = blend_mode(SDL_BLENDFACTOR_DST_COLOR, uncovered);
    gpu->blends[MW_BLEND_ERASE] = blend_mode(SDL_BLENDFACTOR_ZERO, uncovered);
    gpu->blends[MW_BLEND_REPLACE] = SDL_BLENDMODE_NONE;

    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    gpu->renderer =
        SDL_CreateRenderer(window, -1, SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC);
    if (gpu->renderer &&
        SDL_SetRenderDrawBlendMode(gpu->renderer, gpu->blends[MW_BLEND_NORMAL]) == 0)
        gpu->atlas = new_page(gpu, ATLAS_SIZE, ATLAS_SIZE);
    if (!gpu->atlas) {
        mw_gpu_close(gpu);
        return NULL;
    }
    return gpu;
}

typedef enum Sweep {
    ORPHANS,
    ATLAS_TOO,
    EVERYTHING
} Sweep;

static void sweep(MwGpu *gpu, Sweep which)
{
    for (MwTexture **link = &gpu->textures; *link;) {
        MwTexture *texture = *link;
        bool shared = texture->page == gpu->atlas;
        if (texture->owner && which < (shared ? ATLAS_TOO : EVERYTHING)) {
            link = &texture->next;
            continue;
        }
        if (texture->owner) {
            texture->owner->texture = NULL;
            texture->owner->watcher = NULL;
        }
        if (!shared)
            SDL_DestroyTexture(texture->page);
        *link = texture->next;
        free(texture);
    }
    if (which >= ATLAS_TOO)
        gpu->shelf_x = gpu->shelf_y = gpu->shelf_height = 0;
}

void mw_gpu_close(MwGpu *gpu)
{
    if (!gpu)
        return;
    sweep(gpu, EVERYTHING);
    if (gpu->renderer)
        SDL_DestroyRenderer(gpu->renderer);
    free(gpu);
}

MwBox mw_gpu_begin(MwGpu *gpu)
{
    MwBox box = {0};
    SDL_GetRendererOutputSize(gpu->renderer, &box.x1, &box.y1);
    SDL_RenderSetClipRect(gpu->renderer, NULL);
    gpu->clip = box;
    return box;
}

void mw_gpu_show(MwGpu *gpu)
{
    SDL_RenderPresent(gpu->renderer);
    sweep(gpu, ORPHANS);
}

bool mw_gpu_read(MwGpu *gpu, MwBitmap *bitmap)
{
    SDL_Rect all = {0, 0, bitmap->width, bitmap->height};
    return SDL_RenderReadPixels(gpu->renderer, &all, SDL_PIXELFORMAT_ARGB8888, bitmap->pixels,
                                4 * bitmap->stride) == 0;
}

// Finds room in the atlas, emptying it if need be. Each bitmap has a clear border, or filtering
// would pick up its neighbours.
static void shelve(MwGpu *gpu, MwTexture *texture, const MwBitmap *bitmap)
{
    static const MwPixel clear[ATLAS_ITEM_LIMIT + 2];
    int width = bitmap->width + 2;
    int height = bitmap->height + 2;
    if (gpu->shelf_x + width > ATLAS_SIZE) {
        gpu->shelf_y += gpu->shelf_height;
        gpu->shelf_x = gpu->shelf_height = 0;
    }
    if (gpu->shelf_y + height > ATLAS_SIZE)
        sweep(gpu, ATLAS_TOO);

    int x = gpu->shelf_x;
    int y = gpu->shelf_y;
    const SDL_Rect border[] = {{x, y, width, 1},
                               {x, y + height - 1, width, 1},
                               {x, y, 1, height},
                               {x + width - 1, y, 1, height}};
    for (size_t i = 0; i < SDL_arraysize(border); i++)
        SDL_UpdateTexture(gpu->atlas, &border[i], clear, 4 * border[i].w);
    *texture = (MwTexture){.page = gpu->atlas, .x = x + 1, .y = y + 1};
    gpu->shelf_x += width;
    gpu->shelf_height = mw_max(gpu->shelf_height, height);
}

static MwTexture *texture_of(MwGpu *gpu, MwBitmap *bitmap)
{
    MwTexture *texture = bitmap->texture;
    if (!texture) {
        texture = calloc(1, sizeof *texture);
        if (!texture)
            return NULL;
        if (bitmap->changing || mw_max(bitmap->width, bitmap->height) > ATLAS_ITEM_LIMIT)
            texture->page = new_page(gpu, bitmap->width, bitmap->height);
        else
            shelve(gpu, texture, bitmap);
        if (!texture->page) {
            free(texture);
            return NULL;
        }
        texture->owner = bitmap;
        texture->next = gpu->textures;
        gpu->textures = bitmap->texture = texture;
        bitmap->watcher = &texture->owner;
        bitmap->stale = true;
    }
    if (bitmap->stale) {
        SDL_Rect place = {texture->x, texture->y, bitmap->width, bitmap->height};
        SDL_UpdateTexture(texture->page, &place, bitmap->pixels, 4 * bitmap->stride);
        bitmap->stale = false;
    }
    return texture;
}

static void send_quad(const MwTarget *target, SDL_Texture *page, MwQuad quad, SDL_FRect part,
                      MwPixel tint)
{
    MwGpu *gpu = target->gpu;
    MwBox clip = target->clip;
    if (SDL_memcmp(&clip, &gpu->clip, sizeof clip) != 0) {
        SDL_RenderSetClipRect(gpu->renderer,
                              &(SDL_Rect){clip.x0, clip.y0, clip.x1 - clip.x0, clip.y1 - clip.y0});
        gpu->clip = clip;
    }

    SDL_Color colour = {(Uint8)(tint >> 16), (Uint8)(tint >> 8), (Uint8)tint, (Uint8)(tint >> 24)};
    SDL_Vertex corners[4];
    for (int i = 0; i < 4; i++) {
        float right = i % 2 ? 1 : 0;
        float down = i / 2 ? 1 : 0;
        corners[i] =
            (SDL_Vertex){{(float)(quad.corner.x + right * quad.across.x + down * quad.down.x),
                          (float)(quad.corner.y + right * quad.across.y + down * quad.down.y)},
                         colour,
                         {part.x + right * part.w, part.y + down * part.h}};
    }
    SDL_RenderGeometry(gpu->renderer, page, corners, 4, (const int[]){0, 1, 2, 2, 1, 3}, 6);
}

void mw_gpu_fill(const MwTarget *target, MwBox box, MwPixel colour)
{
    MwGpu *gpu = target->gpu;
    SDL_SetRenderDrawBlendMode(gpu->renderer, gpu->blends[target->blend]);
    MwQuad quad = {{box.x0, box.y0}, {box.x1 - box.x0, 0}, {0, box.y1 - box.y0}};
    send_quad(target, NULL, quad, (SDL_FRect){0}, colour);
}

void mw_gpu_draw(const MwTarget *target, MwBitmap *source, MwBox part, MwQuad quad, MwPixel tint,
                 MwBlend blend, bool smooth)
{
    MwGpu *gpu = target->gpu;
    const MwTexture *texture = texture_of(gpu, source);
    if (!texture)
        return;
    SDL_Texture *page = texture->page;
    SDL_SetTextureBlendMode(page, gpu->blends[blend]);

    // SDL applies a filter at once and not in turn, so what is queued has to go first.
    SDL_ScaleMode filter = smooth ? SDL_ScaleModeLinear : SDL_ScaleModeNearest;
    SDL_ScaleMode current;
    if (SDL_GetTextureScaleMode(page, &current) == 0 && current != filter) {
        SDL_RenderFlush(gpu->renderer);
        SDL_SetTextureScaleMode(page, filter);
    }

    float width = (float)(page == gpu->atlas ? ATLAS_SIZE : source->width);
    float height = (float)(page == gpu->atlas ? ATLAS_SIZE : source->height);
    SDL_FRect place = {(float)(texture->x + part.x0) / width,
                       (float)(texture->y + part.y0) / height, (float)(part.x1 - part.x0) / width,
                       (float)(part.y1 - part.y0) / height};
    send_quad(target, page, quad, place, tint);
}
