"""Links GLSL ES programs in Mesa, and draws one pixel with each.

Reads {name: [file, ...]} and prints {name: "r g b a"}, or the driver's complaint in its place. The vertex stage gets
three vertices and no attributes, and every uniform block is zeros.
"""

import ctypes
import json
import sys

egl = ctypes.CDLL("libEGL.so.1")
gl = ctypes.CDLL("libGLESv2.so.2")

STAGES = {"vert": 0x8B31, "frag": 0x8B30, "geom": 0x8DD9, "comp": 0x91B9}
EGL_SURFACELESS, EGL_MAJOR_VERSION, EGL_NONE = 0x31DD, 0x3098, 0x3038
COMPILE_STATUS, LINK_STATUS = 0x8B81, 0x8B82
FRAMEBUFFER, RENDERBUFFER, COLOR_ATTACHMENT, UNIFORM_BUFFER, STATIC_DRAW = 0x8D40, 0x8D41, 0x8CE0, 0x8A11, 0x88E4
RGBA8, RGBA, UNSIGNED_BYTE, TRIANGLES, COLOR_BUFFER = 0x8058, 0x1908, 0x1401, 4, 0x4000


def create(generate):
    name = ctypes.c_uint()
    generate(1, ctypes.byref(name))
    return name


def start():
    egl.eglGetPlatformDisplay.restype = egl.eglCreateContext.restype = ctypes.c_void_p
    display = ctypes.c_void_p(egl.eglGetPlatformDisplay(EGL_SURFACELESS, None, None))
    egl.eglInitialize(display, None, None)
    context = egl.eglCreateContext(display, None, None, (ctypes.c_int * 3)(EGL_MAJOR_VERSION, 3, EGL_NONE))
    if not context or not egl.eglMakeCurrent(display, None, None, ctypes.c_void_p(context)):
        sys.exit("Mesa gives no OpenGL ES 3 context.")

    target = create(gl.glGenRenderbuffers)
    gl.glBindRenderbuffer(RENDERBUFFER, target)
    gl.glRenderbufferStorage(RENDERBUFFER, RGBA8, 1, 1)
    gl.glBindFramebuffer(FRAMEBUFFER, create(gl.glGenFramebuffers))
    gl.glFramebufferRenderbuffer(FRAMEBUFFER, COLOR_ATTACHMENT, RENDERBUFFER, target)
    gl.glViewport(0, 0, 1, 1)
    zeros = create(gl.glGenBuffers)
    for binding in range(8):
        gl.glBindBufferBase(UNIFORM_BUFFER, binding, zeros)
    gl.glBufferData(UNIFORM_BUFFER, ctypes.c_ssize_t(4096), bytes(4096), STATIC_DRAW)


def complaint(name, get, status, get_log):
    succeeded, log = ctypes.c_int(), ctypes.create_string_buffer(4096)
    get(name, status, ctypes.byref(succeeded))
    get_log(name, len(log), None, log)
    return None if succeeded.value else log.value.decode()


def draw(files):
    program = gl.glCreateProgram()
    for file in files:
        shader = gl.glCreateShader(STAGES.get(file.split(".")[-2], STAGES["comp"]))
        with open(file, "rb") as source:
            gl.glShaderSource(shader, 1, ctypes.byref(ctypes.c_char_p(source.read())), None)
        gl.glCompileShader(shader)
        if log := complaint(shader, gl.glGetShaderiv, COMPILE_STATUS, gl.glGetShaderInfoLog):
            return f"{file}: {log}"
        gl.glAttachShader(program, shader)
    gl.glLinkProgram(program)
    if log := complaint(program, gl.glGetProgramiv, LINK_STATUS, gl.glGetProgramInfoLog):
        return log

    pixel = (ctypes.c_ubyte * 4)()
    gl.glUseProgram(program)
    gl.glClear(COLOR_BUFFER)
    gl.glDrawArrays(TRIANGLES, 0, 3)
    gl.glReadPixels(0, 0, 1, 1, RGBA, UNSIGNED_BYTE, pixel)
    return " ".join(map(str, pixel))


start()
print(json.dumps({name: draw(files) for name, files in json.loads(sys.argv[1]).items()}))
