"""Runs in Blender, and saves hero.blend and the library that it links to in the folder given, beside wood.png."""

import os
import sys

import bpy

FOLDER = sys.argv[-1]


def triangle(name, x, collection=None):
    mesh = bpy.data.meshes.new(name)
    mesh.from_pydata([(x, 0, 0), (x + 1, 0, 0), (x, 0, 1)], [], [(0, 1, 2)])
    mesh.uv_layers.new()
    holder = bpy.data.objects.new(name, mesh)
    (collection or bpy.context.scene.collection).objects.link(holder)
    return holder


def save(name):
    bpy.ops.wm.save_as_mainfile(filepath=os.path.join(FOLDER, name), compress=True)
    bpy.ops.file.make_paths_relative()
    bpy.ops.wm.save_mainfile(compress=True)


bpy.ops.wm.read_factory_settings(use_empty=True)
bpy.context.preferences.filepaths.save_version = 0
triangle("Linked", 10)
save("library.blend")

bpy.ops.wm.read_factory_settings(use_empty=True)
bpy.context.preferences.filepaths.save_version = 0
with bpy.data.libraries.load(os.path.join(FOLDER, "library.blend"), link=True) as (_, linked):
    linked.objects = ["Linked"]
bpy.context.scene.collection.objects.link(linked.objects[0])
triangle("Hidden", 20).hide_set(True)
triangle("Unrendered", 30).hide_render = True

# A face with a texture, a shape key below a mirror, a stashed action, and a rig that is hidden.
heads = bpy.data.collections.new("Heads")
bpy.context.scene.collection.children.link(heads)
face = triangle("Face", 1, heads)
wood = bpy.data.materials.new("Wood")
wood.use_nodes = True
texture = wood.node_tree.nodes.new("ShaderNodeTexImage")
texture.image = bpy.data.images.load(os.path.join(FOLDER, "wood.png"))
wood.node_tree.links.new(texture.outputs["Color"], wood.node_tree.nodes["Principled BSDF"].inputs["Base Color"])
face.data.materials.append(wood)
face.shape_key_add(name="Basis")
smile = face.shape_key_add(name="Smile", from_mix=False)
smile.data[2].co.z = 3
for frame, value in ((24, 1), (0, 0)):
    smile.value = value
    smile.keyframe_insert("value", frame=frame)
animation = face.data.shape_keys.animation_data
animation.action.name = "Grin"
stash = animation.nla_tracks.new()
stash.strips.new("Grin", 0, animation.action)
stash.mute = True
animation.action = None
face.modifiers.new("Mirror", "MIRROR")

kit = bpy.data.collections.new("Kit")
bpy.context.scene.collection.children.link(kit)
triangle("Tooth", 4, kit)
bpy.context.view_layer.layer_collection.children["Kit"].exclude = True
teeth = bpy.data.objects.new("Teeth", None)
teeth.instance_type = "COLLECTION"
teeth.instance_collection = kit
heads.objects.link(teeth)

rig = bpy.data.objects.new("Rig", bpy.data.armatures.new("Rig"))
bpy.context.scene.collection.objects.link(rig)
bpy.context.view_layer.objects.active = rig
bpy.ops.object.mode_set(mode="EDIT")
rig.data.edit_bones.new("Jaw").tail = (0, 0, 1)
bpy.ops.object.mode_set(mode="OBJECT")
face.vertex_groups.new(name="Jaw").add([0, 1, 2], 1, "REPLACE")
face.modifiers.new("Rig", "ARMATURE").object = rig
face.parent = rig
rig.hide_set(True)

script = bpy.data.texts.new("greeting.py")
script.write(f"open({os.path.join(FOLDER, 'script ran.txt')!r}, 'w').close()")
script.use_module = True
save("hero.blend")
