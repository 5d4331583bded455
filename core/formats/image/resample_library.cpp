// The packaged libstb holds only the older resampler. This one is slow to compile, so it stands alone.
#define STB_IMAGE_RESIZE_IMPLEMENTATION
#include <stb_image_resize2.h>
