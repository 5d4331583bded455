"""Runs in Blender, and writes the open file as a GLB. Its arguments are that file, and a collection or nothing.

It talks to Kiln in lines of JSON that begin with MARK, and Kiln answers each one.
"""

import json
import os
import sys
from typing import Any

import bmesh  # type: ignore
import bpy  # type: ignore

MARK = "@kiln "


def ask(kind: str, text: str) -> str:
    print("\n" + MARK + json.dumps({"kind": kind, "text": text}), flush=True)
    answer = sys.stdin.readline()
    if not answer:
        os._exit(1)
    return str(json.loads(answer)["text"])


def as_typed(path: str, library: Any = None) -> str:
    """From the folder of the open file if the artist's path is relative, even within a library."""
    if not path.startswith("//"):
        return path
    return os.path.relpath(str(bpy.path.abspath(path, library=library)), os.path.dirname(str(bpy.data.filepath)))


def track_libraries() -> None:
    for library in bpy.data.libraries:
        if library.users_id and not library.packed_file:
            ask("library", as_typed(library.filepath))


def find_images() -> None:
    """Kiln says which file each image is, so that Blender reads none that the build does not know of."""
    drawn = (bpy.types.Material, bpy.types.NodeTree, bpy.types.Texture)
    users = bpy.data.user_map(subset=list(bpy.data.images))
    for image in list(bpy.data.images):
        if image.packed_file or image.source in ("GENERATED", "VIEWER") or not image.filepath:
            continue
        if not any(isinstance(user, drawn) for user in users[image]):
            continue
        typed = as_typed(image.filepath_raw, image.library)
        tiles = [str(tile.number) for tile in image.tiles] if "<UDIM>" in typed else [""]
        files = [ask("image", typed.replace("<UDIM>", tile)) for tile in tiles]
        if all(files):
            image.filepath = "<UDIM>".join(files[0].rsplit(tiles[0], 1)) if tiles[0] else files[0]
        else:
            bpy.data.images.remove(image)


def choose_objects(collection: str) -> list[Any]:
    """Hides what is outside the collection, and shows each rig that moves something that is shown."""
    objects = list(bpy.context.scene.objects)
    if collection:
        if collection not in bpy.data.collections:
            ask("collections", ", ".join(bpy.data.collections.keys()))
        chosen = bpy.data.collections[collection]
        if collection not in bpy.context.scene.collection.children:
            bpy.context.scene.collection.children.link(chosen)
        layer = bpy.context.view_layer.layer_collection.children[collection]
        layer.exclude = layer.hide_viewport = chosen.hide_viewport = chosen.hide_render = False
        bpy.context.view_layer.update()
        for other in set(bpy.context.view_layer.objects) - set(chosen.all_objects):
            other.hide_set(True)
        objects = list(chosen.all_objects)
    bpy.context.view_layer.update()
    shown = [each for each in objects if each.visible_get() and not each.hide_render]
    for each in shown:
        rig = each.find_armature() or (each.parent if each.parent_type == "BONE" else None)
        if rig and (rig.hide_render or not rig.visible_get()):
            if rig.name not in bpy.context.scene.collection.objects:
                bpy.context.scene.collection.objects.link(rig)
            rig.hide_viewport = rig.hide_render = False
            rig.hide_set(False)
    return shown


def evaluated_shape(holder: Any, index: int) -> Any:
    holder.active_shape_key_index = index
    graph = bpy.context.evaluated_depsgraph_get()
    return bpy.data.meshes.new_from_object(holder.evaluated_get(graph), preserve_all_data_layers=True, depsgraph=graph)


def apply_below_shape_keys(holder: Any) -> None:
    """The exporter applies modifiers or keeps shape keys. This applies them to each key, and keeps the keys' data
    block, which has their animation and drivers."""
    rigs = [each for each in holder.modifiers if each.type == "ARMATURE" and each.show_viewport]
    others = [each for each in holder.modifiers if each.type != "ARMATURE"]
    if any(each.show_viewport for each in others):
        if holder.data.users > 1:
            holder.data = holder.data.copy()
        keys = holder.data.shape_keys.key_blocks
        for rig in rigs:
            rig.show_viewport = False
        holder.show_only_shape_key = True
        shapes = [evaluated_shape(holder, index) for index in range(len(keys))]
        holder.show_only_shape_key = False
        for rig in rigs:
            rig.show_viewport = True
        if len({len(shape.vertices) for shape in shapes}) > 1:
            ask("modifiers", holder.name)
        else:
            replace_shapes(holder.data, shapes)
    for modifier in others:
        holder.modifiers.remove(modifier)


def replace_shapes(mesh: Any, shapes: list[Any]) -> None:
    basis = bmesh.new()
    basis.from_mesh(shapes[0])
    for layer in list(basis.verts.layers.shape.values()):
        basis.verts.layers.shape.remove(layer)
    basis.to_mesh(mesh)
    points = [0.0] * (3 * len(mesh.vertices))
    for key, shape in zip(mesh.shape_keys.key_blocks, shapes):
        shape.vertices.foreach_get("co", points)
        key.data.foreach_set("co", points)
        key.vertex_group = ""


def main() -> None:
    output, collection = json.loads(sys.argv[-1])
    ask("program", bpy.app.binary_path)
    track_libraries()
    find_images()
    if bpy.context.mode != "OBJECT":
        bpy.ops.object.mode_set(mode="OBJECT")
    for holder in choose_objects(collection):
        if holder.type == "MESH" and holder.data.shape_keys:
            apply_below_shape_keys(holder)

    options = {"export_format": "GLB", "export_apply": True, "use_visible": True, "use_renderable": True,
               "use_active_scene": True}
    known = bpy.ops.export_scene.gltf.get_rna_type().properties
    bpy.ops.export_scene.gltf(filepath=output, **{name: value for name, value in options.items() if name in known})


main()
