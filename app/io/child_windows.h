#pragma once

#include <QDir>
#include <QProcess>

#ifdef Q_OS_WIN

#include <QUuid>
#include <qt_windows.h>

#include <memory>

namespace graze::app {

/// A process in a job of its own, which ends with all that it started when this goes or Graze is killed. Its input is a
/// temporary file, since the place in that tells whether it was read.
class Child final : public QProcess {
public:
    explicit Child(const QByteArray& input) : m_input(input) {}
    ~Child() override
    {
        m_job.reset();
        waitForFinished();
    }

    bool begin(const QStringList& words)
    {
        JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        if (!SetInformationJobObject(m_job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits) ||
            !storeInput()) {
            return false;
        }
        const PROCESS_INFORMATION* process = nullptr;
        setCreateProcessArgumentsModifier([&](CreateProcessArguments* arguments) {
            arguments->flags |= CREATE_SUSPENDED | CREATE_NO_WINDOW;
            arguments->startupInfo->hStdInput = m_file.get();
            process = arguments->processInformation;
        });
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(QStringLiteral("PYTHONIOENCODING"), QStringLiteral("utf-8"));
        setProcessEnvironment(environment);
        // The child inherits this, and so a crash or a missing DLL ends it, where it would wait behind a dialog.
        const UINT errorMode = SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
        // Windows would look for `./program` in Graze's own folder.
        const bool isPath = QDir::fromNativeSeparators(words.front()).contains(u'/');
        start(isPath ? QDir(workingDirectory()).absoluteFilePath(words.front()) : words.front(), words.mid(1));
        setCreateProcessArgumentsModifier({});
        SetErrorMode(errorMode);
        if (!waitForStarted()) {
            return false;
        }
        if (!AssignProcessToJobObject(m_job.get(), process->hProcess)) {
            kill();
            return false;
        }
        ResumeThread(process->hThread);
        return true;
    }

    /// All of the input is there from the start.
    void feed() {}

    [[nodiscard]] bool ignoredInput() const
    {
        return !m_input.isEmpty() && SetFilePointer(m_file.get(), 0, nullptr, FILE_CURRENT) == 0;
    }

private:
    struct Closer {
        void operator()(HANDLE handle) const { CloseHandle(handle); }
    };
    using Handle = std::unique_ptr<void, Closer>;

    bool storeInput()
    {
        const QString name = "graze-" + QUuid::createUuid().toString(QUuid::Id128);
        const std::wstring path = QDir::toNativeSeparators(QDir::temp().filePath(name)).toStdWString();
        SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
        m_file.reset(CreateFileW(path.c_str(), GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_DELETE,
                                 &inherited, CREATE_NEW, FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE,
                                 nullptr));
        DWORD written = 0;
        return WriteFile(m_file.get(), m_input.constData(), static_cast<DWORD>(m_input.size()), &written, nullptr) &&
               SetFilePointer(m_file.get(), 0, nullptr, FILE_BEGIN) == 0;
    }

    const QByteArray& m_input;
    Handle m_file;
    Handle m_job{CreateJobObjectW(nullptr, nullptr)};
};

} // namespace graze::app

#endif
