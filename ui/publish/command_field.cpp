#include "ui/publish/command_field.h"

#include "ui/style/icons.h"
#include "ui/style/plain_text.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QFontDatabase>
#include <QLineEdit>
#include <QPushButton>

namespace kiln {

CommandField::CommandField(QWidget *parent) : QWidget(parent), m_line(new QLineEdit)
{
    m_line->setObjectName("command");
    m_line->setReadOnly(true);
    m_line->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    auto *label = new PlainLabel(tr("The same in CI"), TextStyle::Muted);
    m_line->setAccessibleName(label->text());
    auto *copy = new QPushButton(themedIcon("copy"), tr("Cop&y"));
    copy->setAutoDefault(false);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(label);
    layout->addWidget(m_line, 1);
    layout->addWidget(copy);
    connect(copy, &QPushButton::clicked, this, [this] { QApplication::clipboard()->setText(m_command); });
}

void CommandField::setCommand(const QString &command)
{
    m_command = command;
    m_line->setText(command);
    m_line->setCursorPosition(0);
    setEnabled(!command.isEmpty());
}

} // namespace kiln
