#pragma once

#include "core/sources/settings/settings_sheet.h"

#include <QScrollArea>

class QGridLayout;
class QLabel;
class QToolButton;

namespace kiln {

class SettingField;

/// A row for each setting: its control, the layer that its value comes from, and a way to reset it.
/// It only shows what it is given, and tells what the user asks for.
class SettingsForm : public QScrollArea
{
    Q_OBJECT

public:
    explicit SettingsForm(QWidget *parent = nullptr);

    /// The controls stay, and so does the focus, for as long as the same settings are shown.
    void setSections(const QList<editing::SettingsSection> &sections);
    /// Has a field that is being typed in hand its value over.
    void finishTyping();

Q_SIGNALS:
    void changeRequested(const kiln::editing::SettingChange &change);
    /// The user is at this setting, or its state has changed while they were.
    void pointedAt(const kiln::editing::SettingState &setting);

private:
    struct Row
    {
        QLabel *name;
        SettingField *field;
        QLabel *origin;
        QToolButton *reset;
        editing::SettingState state;
    };

    void rebuild(const QList<editing::SettingsSection> &sections);
    void joinTabOrder();
    void addRow(QGridLayout &grid, const QString &section, const SettingSpec &spec);
    static void show(Row &row, const editing::SettingState &state);

    QStringList m_shape;
    QList<Row> m_rows;
    qsizetype m_pointedRow = -1;
};

} // namespace kiln
