#include "ui/editing/settings_form.h"

#include "ui/editing/setting_field.h"
#include "ui/style/icons.h"
#include "ui/style/plain_text.h"

#include <QApplication>
#include <QGridLayout>
#include <QStyle>
#include <QToolButton>

namespace kiln {
namespace {

using editing::SettingState;

enum Column { NameColumn, FieldColumn, OriginColumn, ResetColumn, ColumnCount };

QString layerName(const SettingLayer &layer)
{
    const QString folder = withinPackage(parentOf(layer.file));
    switch (layer.kind) {
    case SettingLayer::Kind::Profile:
        return SettingsForm::tr("from the profile %1").arg(lastPartOf(layer.file).section(u'.', 0, -2));
    case SettingLayer::Kind::Pipeline:
        return SettingsForm::tr("from the pipeline");
    case SettingLayer::Kind::Folder:
        return folder.isEmpty() ? SettingsForm::tr("from the package %1").arg(packageOf(layer.file))
                                : SettingsForm::tr("from the folder %1").arg(folder);
    case SettingLayer::Kind::File:
        return SettingsForm::tr("from %1").arg(lastPartOf(layer.file).section(u'.', 0, -2));
    case SettingLayer::Kind::Builtin:
        break;
    }
    return SettingsForm::tr("default");
}

QString originOf(const SettingState &state)
{
    QString text = !state.layer ? (state.isSetHere ? SettingsForm::tr("set here") : SettingsForm::tr("several layers"))
                   : state.isSetHere ? SettingsForm::tr("set here")
                                     : layerName(*state.layer);
    if (state.layer && !state.layer->followed.isEmpty())
        text = SettingsForm::tr("as for %1, %2").arg(state.layer->followed, text);
    if (state.layer && !state.layer->platform.isEmpty())
        text = SettingsForm::tr("%1, for %2").arg(text, state.layer->platform);
    for (const auto &[platform, value] : state.platformValues.asKeyValueRange())
        text += " · " + platform + ": " + SettingField::describe(value);
    if (state.exceptions > 0)
        text += " · " + SettingsForm::tr("%n exception(s)", nullptr, state.exceptions);
    return text;
}

} // namespace

SettingsForm::SettingsForm(QWidget *parent) : QScrollArea(parent)
{
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setBackgroundRole(QPalette::Base);
    setFocusPolicy(Qt::NoFocus);
    setAccessibleName(tr("Settings"));
}

void SettingsForm::setSections(const QList<editing::SettingsSection> &sections)
{
    QStringList shape;
    for (const auto &section : sections)
        shape.append(section.name);
    if (std::exchange(m_shape, shape) != shape)
        rebuild(sections);
    for (const auto &section : sections) {
        for (const SettingState &state : section.settings) {
            const auto nameOf = [](const Row &row) { return row.field->objectName(); };
            std::ranges::find(m_rows, QString(section.name + '.' + state.spec.name), nameOf)->state = state;
        }
    }
    showRows();
    if (m_pointedRow >= 0)
        Q_EMIT pointedAt(m_rows[m_pointedRow].state);
}

void SettingsForm::finishTyping()
{
    if (QWidget *focused = QApplication::focusWidget(); isAncestorOf(focused))
        focused->clearFocus();
}

void SettingsForm::showRefusal(const editing::SettingChange &change, const QString &message)
{
    m_refusal = {change.section + '.' + change.name, message};
    showRows();
}

void SettingsForm::clearRefusal()
{
    m_refusal = {};
    showRows();
}

void SettingsForm::showRows()
{
    for (const Row &row : std::as_const(m_rows))
        show(row);
}

QToolButton *SettingsForm::addFold(QGridLayout &grid, const QString &section)
{
    auto *fold = new QToolButton;
    fold->setObjectName("more:" + section);
    fold->setText(tr("More settings"));
    fold->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    fold->setProperty("compact", true);
    const auto showState = [this, fold, section] {
        fold->setIcon(themedIcon(m_unfolded.contains(section) ? "chevron-down" : "chevron-right", Tone::Muted));
        fold->setProperty("isOpen", m_unfolded.contains(section));
    };
    showState();
    connect(fold, &QToolButton::clicked, this, [this, section, showState] {
        if (!m_unfolded.remove(section))
            m_unfolded.insert(section);
        showState();
        showRows();
    });
    grid.addWidget(fold, grid.rowCount(), NameColumn, 1, ColumnCount, Qt::AlignLeft);
    return fold;
}

void SettingsForm::rebuild(const QList<editing::SettingsSection> &sections)
{
    m_rows.clear();
    m_pointedRow = -1;
    auto *page = new QWidget;
    auto *grid = new QGridLayout(page);
    grid->setContentsMargins(12, 6, 4, 8);
    grid->setHorizontalSpacing(10);
    grid->setVerticalSpacing(3);
    grid->setColumnStretch(FieldColumn, 3);
    grid->setColumnStretch(OriginColumn, 3);
    for (const auto &section : sections) {
        auto *heading = new PlainLabel(SettingField::labelOf({section.name}), TextStyle::Strong);
        heading->setToolTip(plainToolTip(section.summary));
        heading->setContentsMargins(0, m_rows.isEmpty() ? 0 : 8, 0, 2);
        grid->addWidget(heading, grid->rowCount(), NameColumn, 1, ColumnCount);
        QToolButton *fold = nullptr;
        for (const bool isRare : {false, true}) {
            for (const SettingState &state : section.settings) {
                if (state.spec.look.isRare != isRare)
                    continue;
                fold = isRare && !fold ? addFold(*grid, section.name) : fold;
                addRow(*grid, section.name, state.spec, fold);
            }
        }
    }
    grid->setRowStretch(grid->rowCount(), 1);
    if (QWidget *former = takeWidget())
        former->deleteLater();
    setWidget(page);
    page->setAutoFillBackground(false);
    joinTabOrder();
}

/// Qt puts new widgets at the end of the window's order, far from what stands above the form.
void SettingsForm::joinTabOrder()
{
    setFocusPolicy(Qt::TabFocus);
    QWidget *previous = this;
    const QToolButton *lastFold = nullptr;
    for (const Row &row : std::as_const(m_rows)) {
        if (row.fold && std::exchange(lastFold, row.fold) != row.fold)
            setTabOrder(std::exchange(previous, row.fold), row.fold);
        setTabOrder(previous, row.field->focusProxy());
        setTabOrder(row.field->focusProxy(), row.reset);
        previous = row.reset;
    }
    setFocusPolicy(Qt::NoFocus);
}

void SettingsForm::addRow(QGridLayout &grid, const QString &section, const SettingSpec &spec, QToolButton *fold)
{
    const QString label = SettingField::labelOf(spec);
    const Row row{new PlainLabel(withoutMnemonic(label)), new SettingField(spec),
                  new ElidedLabel({}, TextStyle::Muted),  new QToolButton,
                  new PlainLabel({}, TextStyle::Muted),   fold};
    const QString key = section + '.' + spec.name;
    row.name->setBuddy(row.field);
    row.name->setObjectName("label:" + key);
    row.name->setToolTip(plainToolTip(key + '\n' + spec.help));
    row.note->setObjectName("note:" + key);
    row.note->setWordWrap(true);
    row.note->setContentsMargins(2, 0, 0, 5);
    row.field->setObjectName(key);
    row.origin->setObjectName("origin:" + key);
    row.origin->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    row.reset->setObjectName("reset:" + key);
    row.reset->setIcon(themedIcon("undo", Tone::Accent));
    row.reset->setAccessibleName(tr("Reset %1").arg(label));
    row.reset->setToolTip(row.reset->accessibleName());
    row.reset->setProperty("compact", true);
    grid.setColumnMinimumWidth(ResetColumn, row.reset->sizeHint().width());

    const int line = grid.rowCount();
    grid.addWidget(row.name, line, NameColumn);
    grid.addWidget(row.field, line, FieldColumn);
    grid.addWidget(row.origin, line, OriginColumn);
    grid.addWidget(row.reset, line, ResetColumn);
    grid.addWidget(row.note, line + 1, FieldColumn, 1, ColumnCount - FieldColumn);

    const auto request = [this, section, name = spec.name, field = row.field](const QJsonValue &value) {
        m_refusal = {};
        Q_EMIT changeRequested({section, name, value}, field->isStepping() && !value.isUndefined());
    };
    connect(row.field, &SettingField::edited, this, request);
    connect(row.reset, &QToolButton::clicked, this, [request, field = row.field] {
        field->setFocus();
        request(QJsonValue::Undefined);
    });
    connect(row.field, &SettingField::entered, this, [this, number = m_rows.size()] {
        m_pointedRow = number < m_rows.size() ? number : -1;
        if (m_pointedRow >= 0)
            Q_EMIT pointedAt(m_rows[number].state);
    });
    m_rows.append(row);
}

void SettingsForm::show(const Row &row) const
{
    const SettingState &state = row.state;
    const bool isRefused = m_refusal.first == row.field->objectName();
    const bool isShown = !row.fold || row.fold->property("isOpen").toBool() || state.isSetHere || isRefused
                         || row.field->isAncestorOf(QApplication::focusWidget());
    const auto &choices = state.spec.look.choices;
    const auto choice = std::ranges::find(choices, state.value.toString(), &SettingLook::Choice::value);
    row.note->setText(isRefused ? m_refusal.second : choice == choices.end() ? QString() : choice->guidance);
    if (row.note->property("wrong").toBool() != isRefused) {
        row.note->setProperty("wrong", isRefused);
        row.note->style()->polish(row.note);
    }
    row.field->setValue(state.value);
    row.origin->setText(originOf(state));
    for (QWidget *part : std::initializer_list<QWidget *>{row.name, row.field, row.origin})
        part->setVisible(isShown);
    row.note->setVisible(isShown && !row.note->text().isEmpty());
    row.reset->setVisible(state.isSetHere);
    QFont font = row.name->font();
    font.setWeight(state.isSetHere ? QFont::DemiBold : QFont::Normal);
    row.name->setFont(font);
}

} // namespace kiln
