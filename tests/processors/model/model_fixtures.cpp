#include "tests/processors/model/model_fixtures.h"

#include <QBuffer>

namespace kiln::test {

QByteArray picture(QColor color, int side, const char *format)
{
    QImage image(side, side, QImage::Format_RGB888);
    image.fill(color);
    QBuffer buffer;
    image.save(&buffer, format);
    return buffer.data();
}

void writeObj(const TestProject &project, const QString &name, const QByteArray &maps)
{
    const QByteArray quad = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nvn 0 0 1\n"
                            "usemtl Wood\nf 1/1/1 2/2/1 3/3/1 4/4/1\n";
    project.write(name + ".obj", "mtllib " + name.section('/', -1).toUtf8() + ".mtl\n" + quad);
    project.write(name + ".mtl", "newmtl Wood\n" + maps + '\n');
}

QByteArray triangleGltf(const QByteArray &members, const QByteArray &nodeMembers)
{
    const std::array<float, 15> data{0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 1};
    return R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{)" + nodeMembers + R"("mesh": 0}],)"
           + members + R"("meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1})"
           + (members.contains("materials") ? R"(, "material": 0)" : "") + R"(}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3", "min": [0, 0, 0], "max": [1, 1, 0]},
                      {"bufferView": 1, "componentType": 5126, "count": 3, "type": "VEC2"}, {"bufferView": 2, "componentType": 5126, "count": 1, "type": "VEC3"}],
        "bufferViews": [{"buffer": 0, "byteLength": 36}, {"buffer": 0, "byteOffset": 36, "byteLength": 24}, {"buffer": 0, "byteOffset": 12, "byteLength": 12}],
        "buffers": [{"byteLength": 60, "uri": "data:application/octet-stream;base64,)"
           + QByteArray(reinterpret_cast<const char *>(data.data()), sizeof data).toBase64() + "\"}]}";
}

QByteArray texturedGltf(const QByteArray &uri)
{
    return triangleGltf(
        R"("materials": [{"name": "Wood", "normalTexture": {"index": 0, "scale": 2}}], "textures": [{"source": 0}], "images": [{"uri": ")"
        + uri + "\"}],");
}

QByteArray morphingFbx()
{
    return R"(; FBX 7.4.0 project file
FBXHeaderExtension: { FBXVersion: 7400
}
GlobalSettings: { Properties70: { P: "UnitScaleFactor", "double", "Number", "", 100
} }
Objects: {
    Model: 1, "Model::sail", "Mesh" { Version: 232
    }
    Geometry: 2, "Geometry::sail", "Mesh" {
        Vertices: *9 { a: 0,0,0,1,0,0,0,1,0 }
        PolygonVertexIndex: *3 { a: 0,1,-3 }
    }
    Geometry: 3, "Geometry::lifted", "Shape" {
        Indexes: *1 { a: 2 }
        Vertices: *3 { a: 0,2,0 }
        Normals: *3 { a: 0,0,0 }
    }
    Deformer: 4, "Deformer::shapes", "BlendShape" { Version: 100
    }
    Deformer: 5, "SubDeformer::lifted", "BlendShapeChannel" { DeformPercent: 0
    }
    AnimationStack: 6, "AnimStack::lift", "" { }
    AnimationLayer: 7, "AnimLayer::base", "" { }
    AnimationCurveNode: 8, "AnimCurveNode::DeformPercent", "" { }
    AnimationCurve: 9, "AnimCurve::", "" {
        KeyTime: *2 { a: 0,46186158000 }
        KeyValueFloat: *2 { a: 0,100 }
    }
}
Connections: {
    C: "OO",1,0
    C: "OO",2,1
    C: "OO",4,2
    C: "OO",5,4
    C: "OO",3,5
    C: "OO",7,6
    C: "OO",8,7
    C: "OP",8,5,"DeformPercent"
    C: "OP",9,8,"d|DeformPercent"
}
)";
}

QByteArray shuffledTerrain(int side)
{
    QByteArray text;
    QByteArrayList faces;
    for (int i = 0; i < side * side; ++i) {
        const int x = i % side, z = i / side;
        text += QString::asprintf("v %d %f %d\n", x, std::sin(x * 0.3) * std::cos(z * 0.2), z).toLatin1();
        if (x > 0 && z > 0)
            faces << QString::asprintf("f %d %d %d %d\n", i + 1, i + 1 - side, i - side, i).toLatin1();
    }
    std::ranges::shuffle(faces, std::mt19937(1));
    return text + faces.join();
}

} // namespace kiln::test
