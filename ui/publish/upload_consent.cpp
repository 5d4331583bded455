#include "ui/publish/upload_consent.h"

#include "core/base/tr.h"

#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>

namespace kiln {
namespace {

constexpr auto allowedKey = "projects/destinations";

QString entryFor(const QString &root, const QString &destination)
{
    return QFileInfo(root).canonicalFilePath() + u'\n' + destination;
}

} // namespace

bool mayUpload(const QString &root, const QString &destination)
{
    return QSettings().value(allowedKey).toStringList().contains(entryFor(root, destination));
}

void askToUpload(QWidget *parent, const QString &root, const QString &destination, const std::function<void()> &agreed)
{
    if (mayUpload(root, destination))
        return agreed();
    auto *question = new QMessageBox(parent);
    question->setObjectName("uploadConsent");
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setTextFormat(Qt::PlainText);
    question->setWindowTitle(Tr::tr("Upload to This Destination?"));
    question->setText(
        Tr::tr("Upload to %1?\n\nThis project has not uploaded there from this window before. Anyone who can read "
               "that place gets its content. Kiln remembers a yes.")
            .arg(destination));
    QObject::connect(question->addButton(Tr::tr("&Upload"), QMessageBox::AcceptRole), &QPushButton::clicked, parent,
                     [=] {
                         QSettings().setValue(allowedKey, QSettings().value(allowedKey).toStringList()
                                                              << entryFor(root, destination));
                         agreed();
                     });
    question->setDefaultButton(question->addButton(QMessageBox::Cancel));
    question->open();
}

} // namespace kiln
