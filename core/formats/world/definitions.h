#pragma once

#include "core/base/result.h"
#include "core/formats/world/entity.h"

#include <QMap>

namespace kiln::worlds {

/// What one property may hold.
struct PropertyDefinition
{
    enum class Kind : quint8 { Text, Integer, Number, Boolean, Vector, Flags, Resource };

    Kind kind = Kind::Text;
    bool required = false;
    /// An FGD's integers and choices are advice that editors let mappers overrule, and Quake's own maps do.
    bool isAdvice = false;
    QJsonValue defaultValue; ///< Null for none.
    std::optional<double> minimum;
    std::optional<double> maximum;
    int fewestNumbers = 3; ///< For a vector.
    int mostNumbers = 3;
    qint64 declaredBits = 0; ///< For flags.
    QList<QJsonValue> choices;
    QString resourceType; ///< The type that a resource reference implies.

    /// `text` as a typed value. An error's message is a sentence about the text alone.
    [[nodiscard]] Result<QJsonValue> read(const QString &text) const;
    /// The same, without holding it to whole numbers, the range or the choices.
    [[nodiscard]] Result<QJsonValue> readLoosely(const QString &text) const;
};

using PropertyDefinitions = QMap<QString, PropertyDefinition>;

/// A type of entity, as a file of definitions declares it.
struct EntityType
{
    QString name;
    QString file;
    QList<Located> bases;
    bool isAbstract = false; ///< Only for others to inherit from.
    PropertyDefinitions properties;
};

/// A game's entity types, with sound inheritance. Immutable, and safe on any thread.
class Definitions
{
public:
    static constexpr int maxInheritanceDepth = 64;

    /// Of two types with one name, the later holds. An unknown base or a cycle is an error.
    [[nodiscard]] static Result<Definitions> link(const QList<EntityType> &types);

    /// The types that entities may have, sorted.
    [[nodiscard]] const QStringList &typeNames() const { return m_typeNames; }
    /// A type's properties with those that it inherits, or nothing if entities may not have that type.
    /// Its own win over its bases', and an earlier base's over a later one's. Flags add up.
    [[nodiscard]] std::optional<PropertyDefinitions> propertiesOf(const QString &type) const;

private:
    Result<void> resolveBases();
    Result<int> measureDepth(const EntityType &type, QStringList &trail, QHash<QString, int> &depths) const;
    void gather(const QString &type, QSet<QString> &seen, PropertyDefinitions &properties) const;

    QMap<QString, EntityType> m_types;
    QStringList m_typeNames;
};

} // namespace kiln::worlds
