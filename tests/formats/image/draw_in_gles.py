"""Draws a KTX2 texture with Mesa's OpenGL ES 3: draw_in_gles.py FOLDER FILE

FOLDER/N holds the width, height and RGBA bytes of level N, drawn on a quad of its size.
"""
import ctypes
import os
import struct
import sys
from ctypes import byref, c_char_p, c_float, c_int, c_uint, c_void_p
from pathlib import Path

os.environ["LIBGL_ALWAYS_SOFTWARE"] = "1"
os.environ["MESA_SHADER_CACHE_DISABLE"] = "true"
egl = ctypes.CDLL("libEGL.so.1")
egl.eglGetProcAddress.restype = c_void_p

TEXTURE_2D, RGBA, UNSIGNED_BYTE, RGBA8, SRGB8_ALPHA8 = 0x0DE1, 0x1908, 0x1401, 0x8058, 0x8C43
FRAMEBUFFER, RENDERBUFFER, COLOR_ATTACHMENT = 0x8D40, 0x8D41, 0x8CE0
FIRST_VULKAN_ASTC, FIRST_ASTC, FIRST_SRGB_ASTC = 157, 0x93B0, 0x93D0

VERTEX = b"""#version 300 es
out vec2 place;
void main() { place = vec2(gl_VertexID & 1, gl_VertexID >> 1); gl_Position = vec4(place * 2.0 - 1.0, 0.0, 1.0); }"""
FRAGMENT = b"""#version 300 es
precision highp float;
uniform highp sampler2D picture;
uniform float level;
in vec2 place;
out vec4 color;
void main() { color = textureLod(picture, place, level); }"""


def call(name: str, *arguments, result=c_int):
    function = ctypes.CFUNCTYPE(result)(egl.eglGetProcAddress(name.encode()))
    function.argtypes = None
    return function(*arguments)


def open_context() -> None:
    surfaceless, gles_api, major_version, end = 0x31DD, 0x30A0, 0x3098, 0x3038
    display = c_void_p(call("eglGetPlatformDisplayEXT", surfaceless, None, None, result=c_void_p))
    call("eglInitialize", display, None, None)
    call("eglBindAPI", gles_api)
    context = call("eglCreateContext", display, None, None, (c_int * 3)(major_version, 3, end), result=c_void_p)
    if not context or not call("eglMakeCurrent", display, None, None, c_void_p(context)):
        sys.exit("Mesa gives no OpenGL ES 3 context.")


def use_program() -> int:
    program = call("glCreateProgram")
    for kind, source in ((0x8B31, VERTEX), (0x8B30, FRAGMENT)):
        shader = call("glCreateShader", kind)
        call("glShaderSource", shader, 1, byref(c_char_p(source)), None)
        call("glCompileShader", shader)
        call("glAttachShader", program, shader)
    call("glLinkProgram", program)
    call("glUseProgram", program)
    return program


def bind_new(kind: str, target: int) -> int:
    name = c_uint()
    call(f"glGen{kind}s", 1, byref(name))
    call(f"glBind{kind}", target, name)
    return name.value


def upload(file: bytes) -> tuple[list[tuple[int, int]], bool]:
    """Gives the levels' sizes, and whether they are sRGB."""
    vulkan, _, width, height, _, _, _, count = struct.unpack_from("<8I", file, 12)
    if not FIRST_VULKAN_ASTC <= vulkan <= 184:
        sys.exit(f"The Vulkan format {vulkan} is not ASTC.")
    footprint, srgb = divmod(vulkan - FIRST_VULKAN_ASTC, 2)
    sizes = [(max(width >> level, 1), max(height >> level, 1)) for level in range(count)]
    bind_new("Texture", TEXTURE_2D)
    for level, size in enumerate(sizes):
        offset, length = struct.unpack_from("<2Q", file, 80 + 24 * level)
        call("glCompressedTexImage2D", TEXTURE_2D, level, (FIRST_SRGB_ASTC if srgb else FIRST_ASTC) + footprint,
             *size, 0, length, file[offset:offset + length])
    min_filter, mag_filter, max_level, nearest, nearest_mipmap = 0x2801, 0x2800, 0x813D, 0x2600, 0x2700
    for parameter, value in ((min_filter, nearest_mipmap), (mag_filter, nearest), (max_level, count - 1)):
        call("glTexParameteri", TEXTURE_2D, parameter, value)
    return sizes, bool(srgb)


def main(folder: str, file: str) -> None:
    open_context()
    program = use_program()
    sizes, srgb = upload(Path(file).read_bytes())
    bind_new("Framebuffer", FRAMEBUFFER)
    target = bind_new("Renderbuffer", RENDERBUFFER)
    call("glRenderbufferStorage", RENDERBUFFER, SRGB8_ALPHA8 if srgb else RGBA8, *sizes[0])
    call("glFramebufferRenderbuffer", FRAMEBUFFER, COLOR_ATTACHMENT, RENDERBUFFER, target)
    triangle_strip = 5
    for level, (width, height) in enumerate(sizes):
        pixels = ctypes.create_string_buffer(4 * width * height)
        call("glViewport", 0, 0, width, height)
        call("glUniform1f", call("glGetUniformLocation", program, b"level"), c_float(level))
        call("glDrawArrays", triangle_strip, 0, 4)
        call("glReadPixels", 0, 0, width, height, RGBA, UNSIGNED_BYTE, pixels)
        if error := call("glGetError"):
            sys.exit(f"OpenGL ES reports the error {error:#x}.")
        Path(folder, str(level)).write_bytes(struct.pack("<II", width, height) + pixels.raw)


main(*sys.argv[1:])
