#pragma once

#include <QByteArray>
#include <QList>

namespace kiln::test {

/// Writes an ASCII FBX file, in metres. A property is written as `"Lcl Translation"=1,2,3`, without the quotes.
class FbxText
{
public:
    struct Key
    {
        double seconds = 0;
        double value = 0;
    };

    enum Interpolation { Stepped = 0x2, Linear = 0x4, Eased = 0x408 };

    /// Each gives the object's id, having connected it to `parent`, or to that object's property.
    int add(const QByteArray &kind, const QByteArray &name, const QByteArray &subtype, int parent,
            const QByteArrayList &properties = {}, const QByteArray &records = {}, const QByteArray &property = {});
    int node(const QByteArray &name, const QByteArrayList &properties = {}, int parent = 0);
    /// The corners are (0, 0, 0), (1, 0, 0) and (0, 1, 0).
    int triangle(int node, const QByteArray &records = {});
    /// A take of that length. Gives its first layer.
    int take(double seconds);
    int layer(const QByteArrayList &properties);
    void animate(int layer, int object, const QByteArray &property, const QByteArray &channel, const QList<Key> &keys,
                 Interpolation interpolation = Linear, const QByteArray &records = {});
    void connect(int source, int destination, const QByteArray &property = {});

    [[nodiscard]] QByteArray text(const QByteArray &creator = "a test") const;
    [[nodiscard]] static QByteArray array(const QByteArray &name, const QByteArray &numbers);

private:
    QByteArray m_objects;
    QByteArray m_connections;
    int m_lastId = 0;
    int m_take = 0;
};

} // namespace kiln::test
