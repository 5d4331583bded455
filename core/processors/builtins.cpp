#include "core/processors/builtins.h"

#include "core/base/installation.h"
#include "core/processors/builtin_list.h"

namespace kiln {
namespace {

class LazyProcessor final : public Processor
{
public:
    explicit LazyProcessor(size_t number) : m_number(number) {}

    [[nodiscard]] ProcessorInfo info() const override { return Builtins::declarations[m_number](); }
    Result<void> process(ProcessContext &context) const override { return real().process(context); }
    [[nodiscard]] Result<Names> findNames(const QString &path, FileView &files) const override
    {
        return real().findNames(path, files);
    }
    [[nodiscard]] Names namesInSettings() const override { return real().namesInSettings(); }
    [[nodiscard]] QStringList follow(const Name &name, const QString &holder, FileView &files) const override
    {
        return real().follow(name, holder, files);
    }
    [[nodiscard]] QMap<QString, QString> partNames(const Names &names, FileView &files) const override
    {
        return real().partNames(names, files);
    }
    [[nodiscard]] Result<QByteArray> editText(const QByteArray &bytes, const TextEdit &edit) const override
    {
        return real().editText(bytes, edit);
    }
    [[nodiscard]] qint64 estimateMemory(const QString &sourceFile, qint64 size) const override
    {
        return real().estimateMemory(sourceFile, size);
    }
    [[nodiscard]] QString summarize(const QString &file) const override { return real().summarize(file); }
    [[nodiscard]] bool runsInProcess() const override { return real().runsInProcess(); }

private:
    [[nodiscard]] const Processor &real() const { return *loadedBuiltins()[m_number]; }

    size_t m_number;
};

} // namespace

const Processors &loadedBuiltins()
{
    // Never freed, since threads may still use them while the program ends.
    static const Processors *const loaded = [] {
        const auto make = KILN_MODULE_FUNCTION("kiln-processors", kilnMakeProcessors);
        if (!make) {
            std::fprintf(stderr, "error: %s\n", qUtf8Printable(make.error().message));
            std::_Exit(EXIT_FAILURE);
        }
        auto *processors = new Processors;
        (*make)(processors);
        return processors;
    }();
    return *loaded;
}

Processors builtinProcessors()
{
    Processors processors;
    while (processors.size() < Builtins::declarations.size())
        processors.push_back(std::make_shared<LazyProcessor>(processors.size()));
    return processors;
}

ProcessorInfos builtinInfos()
{
    ProcessorInfos infos;
    for (const auto declare : Builtins::declarations)
        infos.append(declare());
    return infos;
}

} // namespace kiln
