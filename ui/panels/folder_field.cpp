#include "ui/panels/folder_field.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QLineEdit>
#include <QPushButton>

namespace kiln {

FolderField::FolderField(const QString &accessibleName, QString base, QWidget *parent)
    : QWidget(parent), m_base(std::move(base)), m_edit(new QLineEdit)
{
    m_edit->setObjectName("folder");
    m_edit->setAccessibleName(accessibleName);
    auto *button = new QPushButton(tr("Browse…"));
    button->setAutoDefault(false);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_edit, 1);
    layout->addWidget(button);
    setFocusProxy(m_edit);
    connect(m_edit, &QLineEdit::textChanged, this, &FolderField::changed);
    connect(button, &QPushButton::clicked, this, &FolderField::browse);
}

QString FolderField::folder() const
{
    const QString typed = QDir::fromNativeSeparators(m_edit->text().trimmed());
    return typed == "~" || typed.startsWith("~/") ? QDir::homePath() + typed.sliced(1) : typed;
}

QString FolderField::absoluteFolder() const
{
    return QDir::cleanPath(QDir(m_base).absoluteFilePath(folder()));
}

void FolderField::setFolder(const QString &folder)
{
    m_edit->setText(QDir::toNativeSeparators(folder));
}

void FolderField::browse()
{
    const QString start = QFileInfo::exists(absoluteFolder()) ? absoluteFolder() : m_base;
    if (const QString chosen = QFileDialog::getExistingDirectory(this, m_edit->accessibleName(), start);
        !chosen.isEmpty())
        setFolder(chosen);
}

} // namespace kiln
