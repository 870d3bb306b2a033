#version 330 core

layout(location = 0) in vec3 position;
layout(location = 1) in vec2 texCoord;
layout(location = 2) in vec4 color;

uniform mat4 toRoot;
uniform mat4 rootToScreen;
// Maps screen pixels to clip space: xy is the scale and zw is the offset.
uniform vec4 view;

out vec2 rootPosition;
out vec2 uv;
out vec4 tint;

void main() {
    vec4 inRoot = toRoot * vec4(position, 1.0);
    vec4 onScreen = rootToScreen * inRoot;
    rootPosition = inRoot.xy;
    // Textures are stored top row first.
    uv = vec2(texCoord.x, 1.0 - texCoord.y);
    tint = color;
    gl_Position = vec4(onScreen.xy * view.xy + view.zw * onScreen.w, onScreen.zw);
}
