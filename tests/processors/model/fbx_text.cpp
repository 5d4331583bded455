#include "tests/processors/model/fbx_text.h"

namespace kiln::test {
namespace {

QByteArray ticksOf(double seconds)
{
    return QByteArray::number(qRound64(seconds * 46'186'158'000));
}

} // namespace

int FbxText::add(const QByteArray &kind, const QByteArray &name, const QByteArray &subtype, int parent,
                 const QByteArrayList &properties, const QByteArray &records, const QByteArray &property)
{
    m_objects += kind + ": " + QByteArray::number(++m_lastId) + ", \"" + kind + "::" + name + "\", \"" + subtype
                 + "\" {\nProperties70: {\n";
    for (QByteArray each : properties)
        m_objects += "P: \"" + each.replace("=", R"(", "", "", "", )") + '\n';
    m_objects += "}\n" + records + "\n}\n";
    if (parent >= 0)
        connect(m_lastId, parent, property);
    return m_lastId;
}

int FbxText::node(const QByteArray &name, const QByteArrayList &properties, int parent)
{
    return add("Model", name, "Null", parent, properties);
}

int FbxText::triangle(int node, const QByteArray &records)
{
    return add("Geometry", {}, "Mesh", node, {},
               array("Vertices", "0,0,0,1,0,0,0,1,0") + array("PolygonVertexIndex", "0,1,-3") + records);
}

int FbxText::take(double seconds)
{
    m_take = add("AnimationStack", "Take", {}, -1, {"LocalStop=" + ticksOf(seconds)});
    return layer({});
}

int FbxText::layer(const QByteArrayList &properties)
{
    return add("AnimationLayer", {}, {}, m_take, properties);
}

void FbxText::animate(int layer, int object, const QByteArray &property, const QByteArray &channel,
                      const QList<Key> &keys, Interpolation interpolation, const QByteArray &records)
{
    QByteArrayList times;
    QByteArrayList values;
    for (const Key &key : keys) {
        times << ticksOf(key.seconds);
        values << QByteArray::number(key.value);
    }
    const int curveNode = add("AnimationCurveNode", {}, {}, layer);
    connect(curveNode, object, property);
    add("AnimationCurve", {}, {}, curveNode, {},
        array("KeyTime", times.join(',')) + array("KeyValueFloat", values.join(','))
            + array("KeyAttrFlags", QByteArray::number(interpolation)) + array("KeyAttrDataFloat", "0,0,218434821,0")
            + array("KeyAttrRefCount", QByteArray::number(keys.size())) + records,
        "d|" + channel);
}

void FbxText::connect(int source, int destination, const QByteArray &property)
{
    const QByteArray ends = QByteArray::number(source) + ',' + QByteArray::number(destination);
    m_connections += property.isEmpty() ? "C: \"OO\"," + ends + '\n' : "C: \"OP\"," + ends + ", \"" + property + "\"\n";
}

QByteArray FbxText::text(const QByteArray &creator) const
{
    return "; FBX 7.4.0 project file\nFBXHeaderExtension: {\nFBXVersion: 7400\nCreator: \"" + creator + R"("
}
GlobalSettings: { Properties70: { P: "UnitScaleFactor", "double", "Number", "", 100
} }
Objects: {
)" + m_objects
           + "}\nConnections: {\n" + m_connections + "}\n";
}

QByteArray FbxText::array(const QByteArray &name, const QByteArray &numbers)
{
    return name + ": *" + QByteArray::number(numbers.count(',') + 1) + " {\na: " + numbers + "\n}\n";
}

} // namespace kiln::test
