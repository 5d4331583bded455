#include "ui/window/appearance.h"

#include "core/base/installation.h"
#include "ui/context/preferences.h"
#include "ui/style/icons.h"

#include <QActionGroup>
#include <QApplication>
#include <QLibraryInfo>
#include <QMenu>
#include <QMessageBox>
#include <QStyleHints>
#include <QTranslator>

namespace kiln {
namespace {

void installTranslations(const QString &language)
{
    if (!language.isEmpty())
        QLocale::setDefault(QLocale(language));
    // English has a file too, for its plurals.
    auto *ours = new QTranslator(qApp);
    if (!ours->load(QLocale(), "kiln", "_", ":/translations") && !ours->load(":/translations/kiln_en"))
        return;
    QCoreApplication::installTranslator(ours);
    auto *qts = new QTranslator(qApp);
    if (qts->load(QLocale(ours->language()), "qtbase", "_", QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(qts);
}

template <typename Value, typename Choose>
void addChoices(QMenu &menu, const QList<std::pair<Value, QString>> &choices, const Value &current, Choose choose)
{
    auto *group = new QActionGroup(&menu);
    for (const auto &[value, text] : choices) {
        QAction *action = group->addAction(menu.addAction(text, &menu, [choose, value] { choose(value); }));
        action->setCheckable(true);
        action->setChecked(value == current);
    }
}

} // namespace

void setUpApplication()
{
    QApplication::setOrganizationName("Kiln");
    QApplication::setApplicationName("Kiln");
    QApplication::setApplicationVersion(kilnVersion());
    QApplication::setDesktopFileName("kiln");
    QApplication::setWindowIcon(applicationIcon());
    installTranslations(preferences::language());
    applyTheme(preferences::theme());
    QObject::connect(QApplication::styleHints(), &QStyleHints::colorSchemeChanged, qApp,
                     [] { applyTheme(preferences::theme()); });
}

void addAppearanceMenus(QMenu &menu)
{
    const QString system = Tr::tr("Like the System");
    addChoices(*menu.addMenu(Tr::tr("T&heme")),
               {{Theme::System, system}, {Theme::Light, Tr::tr("Light")}, {Theme::Dark, Tr::tr("Dark")}},
               preferences::theme(), [](Theme theme) {
                   preferences::setTheme(theme);
                   applyTheme(theme);
               });
    addChoices(*menu.addMenu(Tr::tr("&Language")),
               {{{}, system}, {"de", "Deutsch"}, {"en", "English"}, {"ja", "日本語"}}, preferences::language(),
               [&menu](const QString &code) {
                   preferences::setLanguage(code);
                   QMessageBox::information(menu.parentWidget(), Tr::tr("Language"),
                                            Tr::tr("Kiln will speak this language from its next start."));
               });
}

} // namespace kiln
