#pragma once

#include "core/sources/settings/settings_sheet.h"

#include <QScrollArea>
#include <QSet>

class QGridLayout;
class QLabel;
class QToolButton;

namespace kiln {

class SettingField;

/// A row for each setting: its control, the layer that its value comes from, and a way to reset it. Rare ones
/// are folded away. It only shows what it is given, and tells what the user asks for.
class SettingsForm : public QScrollArea
{
    Q_OBJECT

public:
    explicit SettingsForm(QWidget *parent = nullptr);

    /// The controls stay, and so does the focus, for as long as the same settings are shown.
    void setSections(const QList<editing::SettingsSection> &sections);
    /// Has a field that is being typed in hand its value over.
    void finishTyping();
    /// Says beside a setting why its change was refused, until the next change.
    void showRefusal(const editing::SettingChange &change, const QString &message);
    void clearRefusal();

Q_SIGNALS:
    /// See SettingField::isStepping().
    void changeRequested(const kiln::editing::SettingChange &change, bool isStepping);
    /// The user is at this setting, or its state has changed while they were.
    void pointedAt(const kiln::editing::SettingState &setting);

private:
    struct Row
    {
        QLabel *name;
        SettingField *field;
        QLabel *origin;
        QToolButton *reset;
        QLabel *note;                ///< Guidance on the choice, or why a change was refused.
        QToolButton *fold = nullptr; ///< For a rare setting.
        editing::SettingState state;
    };

    void rebuild(const QList<editing::SettingsSection> &sections);
    void joinTabOrder();
    void addRow(QGridLayout &grid, const QString &section, const SettingSpec &spec, QToolButton *fold);
    QToolButton *addFold(QGridLayout &grid, const QString &section);
    void show(const Row &row) const;
    void showRows();

    QStringList m_shape;
    QList<Row> m_rows;
    qsizetype m_pointedRow = -1;
    QSet<QString> m_unfolded;
    std::pair<QString, QString> m_refusal; ///< A field's name, and the message.
};

} // namespace kiln
