#version 450
// A surface under the evening sun, the sky and the village's lanterns.
#include "scene.glsli"

#ifdef VERTEX
void main()
{
    placeVertex();
}
#endif

#ifdef FRAGMENT
layout(binding = 1) uniform sampler2D baseColor;

const vec3 sunColor = vec3(1.0, 0.82, 0.62);
const vec3 skyColor = vec3(0.16, 0.27, 0.3);
const vec3 lanternColor = vec3(1.0, 0.5, 0.16);

void main()
{
    vec3 facing = normalize(worldNormal);
    vec3 light = skyColor + sunColor * max(dot(facing, scene.sunDirection.xyz), 0.0);
    for (int i = 0; i < LANTERNS; ++i) {
        vec3 toLantern = scene.lanterns[i].xyz - worldPosition;
        float nearness = max(1.0 - length(toLantern) / scene.lanterns[i].w, 0.0);
        light += lanternColor * flicker() * nearness * nearness * max(dot(facing, normalize(toLantern)), 0.0);
    }
    color = texture(baseColor, surfaceUv) * vec4(light, 1.0);
}
#endif
