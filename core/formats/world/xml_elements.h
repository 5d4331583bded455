#pragma once

#include "core/base/result.h"
#include "core/formats/world/entity.h"

namespace kiln::worlds {

struct XmlAttribute
{
    Located name;
    QString value;
    Position quote; ///< The one that opens the value.
};

struct XmlElement
{
    Located name;
    int parent = noParent; ///< The index of the element that holds it.
    std::vector<XmlAttribute> attributes;
    QString text; ///< What stands directly inside it.
    Position textPosition;

    [[nodiscard]] const XmlAttribute *find(QStringView attribute) const;
};

/// What becomes of the space around an element's text.
enum class XmlSpace { Trimmed, Kept };

/// Every element of a document, in order and at any depth, with the position of each attribute, which
/// QXmlStreamReader alone does not give. Errors have a position and no file.
[[nodiscard]] Result<std::vector<XmlElement>> readXmlElements(QByteArrayView bytes, XmlSpace space = XmlSpace::Trimmed);

} // namespace kiln::worlds
