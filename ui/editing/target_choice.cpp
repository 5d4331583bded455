#include "ui/editing/target_choice.h"

#include "core/project/profiles.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>

namespace kiln {

TargetChoice::TargetChoice(QFormLayout &form) : QObject(&form), m_engine(new QComboBox)
{
    static const QMap<QString, QString> engines{{"babylon", "Babylon.js"}, {"love", "LÖVE"}, {"phaser", "Phaser"},
                                                {"pixi", "PixiJS"},        {"sdl", "SDL"},   {"three", "three.js"}};
    m_engine->setObjectName("engine");
    m_engine->addItem(tr("Our own, or another: each device's best format"));
    for (const QString &profile : builtinProfiles()) {
        if (engines.contains(profile))
            m_engine->addItem(engines[profile], profile);
    }
    auto *devices = new QHBoxLayout;
    devices->setSpacing(16);
    for (const auto &[platform, title] : {std::pair("pc", tr("Computers")), std::pair("android", u"Android"_s),
                                          std::pair("ios", tr("iPhone and iPad")), std::pair("web", tr("Browsers"))}) {
        m_devices.append(new QCheckBox(title));
        m_devices.last()->setObjectName(platform);
        devices->addWidget(m_devices.last());
    }
    devices->addStretch();
    form.addRow(tr("&Engine"), m_engine);
    form.addRow(tr("Devices"), devices);
}

QJsonArray TargetChoice::platforms() const
{
    const QString profile = m_engine->currentData().toString();
    QJsonArray entries;
    for (const QCheckBox *device : m_devices) {
        const QString name = device->objectName();
        if (device->isChecked())
            entries.append(profile.isEmpty() ? QJsonValue(name) : QJsonObject{{"name", name}, {"profile", profile}});
    }
    QJsonObject generic{{"name", "generic"}};
    if (!profile.isEmpty())
        generic.insert("profile", profile);
    // No player would download it.
    if (!entries.isEmpty())
        generic.insert("publish", false);
    if (generic.size() > 1)
        entries.append(generic);
    return entries;
}

} // namespace kiln
