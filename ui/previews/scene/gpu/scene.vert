#version 440
#extension GL_GOOGLE_include_directive : require
#include "draw.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 color;
layout(location = 3) in vec4 tangent;
layout(location = 4) in vec4 uvs;

layout(location = 0) out vec3 worldPosition;
layout(location = 1) out vec3 worldNormal;
layout(location = 2) out vec3 tint;
layout(location = 3) out vec4 worldTangent;
layout(location = 4) out vec4 bothUvs;

void main()
{
    vec4 place = draw.toWorld * vec4(position, 1.0);
    vec3 turned = (draw.normalToWorld * vec4(normal, 0.0)).xyz;
    worldPosition = place.xyz;
    worldNormal = turned / max(length(turned), 1e-30);
    tint = toLight(mix(color, draw.ownColor.rgb, draw.ownColor.a));
    worldTangent = vec4((draw.toWorld * vec4(tangent.xyz, 0.0)).xyz, tangent.w * draw.manner.z);
    bothUvs = uvs;
    gl_Position = draw.toScreen * place;
}
