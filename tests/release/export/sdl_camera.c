/* Linked with --wrap: saves a game's first frame, and tells its sound's length. */
#include <SDL3/SDL.h>
#include <SDL3_image/SDL_image.h>
#include <stdio.h>

bool __real_SDL_LoadWAV(const char *path, SDL_AudioSpec *format, Uint8 **samples, Uint32 *length);

bool __wrap_SDL_LoadWAV(const char *path, SDL_AudioSpec *format, Uint8 **samples, Uint32 *length)
{
    if (!__real_SDL_LoadWAV(path, format, samples, length))
        return false;
    printf("seconds %.2f\n", (double)*length / (SDL_AUDIO_FRAMESIZE(*format) * format->freq));
    return true;
}

bool __wrap_SDL_RenderPresent(SDL_Renderer *renderer)
{
    IMG_SavePNG(SDL_RenderReadPixels(renderer, NULL), "frame.png");
    return SDL_PushEvent(&(SDL_Event){.type = SDL_EVENT_QUIT});
}
