#version 450
// Paper with a flame behind it.
#include "scene.glsli"

#ifdef VERTEX
void main()
{
    placeVertex();
}
#endif

#ifdef FRAGMENT
layout(binding = 1) uniform sampler2D emissive;

void main()
{
    color = vec4(texture(emissive, surfaceUv).rgb * flicker(), 1.0);
}
#endif
