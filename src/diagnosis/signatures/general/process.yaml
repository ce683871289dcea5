# Most messages were checked against those of glibc, Bash, Go, CPython and OpenJDK.
- id: exec-format-error
  class: code
  pattern:
    - 'exec (?<path>[^\s"'':\\]{1,200}): exec format error'
    - exec format error|cannot execute binary file
  cause: "The node cannot run {path|its program}. The image was usually built for another CPU type, such as arm64 in place of amd64; a script without a #! first line fails in the same way."
  fix: "Build the image for the node's CPU type, for example with docker buildx build --platform linux/amd64,linux/arm64. If it is a script, put #!/bin/sh on its first line."
  matches:
    - "exec /app/server: exec format error"
    - "standard_init_linux.go:228: exec user process caused: exec format error"
  ignores:
    - "log format error: unknown field"

- id: script-windows-line-endings
  class: code
  pattern:
    - "(?:\\^M|\\\\r|\\r)['’]?: (?:bad interpreter|No such file or directory|command not found|not found)"
    - syntax error near unexpected token .{1,12}\\r'
  cause: Its start script has Windows line endings, so Linux reads an extra character at the end of each line.
  fix: Convert the script with dos2unix and rebuild the image. Add the line *.sh text eol=lf to .gitattributes so that it does not happen again.
  matches:
    - "/bin/sh^M: bad interpreter: No such file or directory"
    - "/usr/bin/env: 'bash\\r': No such file or directory"
    - "/entrypoint.sh: line 2: $'\\r': command not found"
    - "/entrypoint.sh: line 4: syntax error near unexpected token `$'do\\r''"
  ignores:
    - "/bin/sh: 1: curl: not found"

- id: command-with-arguments-in-one-string
  class: config
  pattern: 'exec: \\{0,3}"(?<program>[^"\\ ]{1,200} [^"\\]{1,200})\\{0,3}": (?:executable file not found|stat )'
  cause: Its command and arguments are written as one string, so the runtime looks for a program named “{program}”.
  fix: Put each word in its own list item in command and args, or run the string with sh -c.
  matches:
    - 'unable to start container process: exec: "npm run start": executable file not found in $PATH: unknown'
  ignores:
    - 'exec: "npm": executable file not found in $PATH'

- id: shell-not-in-image
  class: config
  pattern:
    - 'exec: \\{0,3}"(?<shell>(?:/usr)?(?:/bin/)?(?:ba)?sh)\\{0,3}": (?:executable file not found|stat [^:]{1,30}: no such file)'
    - "env: (?:can't execute )?['‘]?(?<shell>bash)['’]?: No such file"
  cause: Its command, probe or hook needs {shell}, which the image does not have. Distroless and scratch images have no shell, and Alpine has sh but no bash.
  fix: Call the program directly without a shell, or use sh on Alpine. For a probe, use httpGet, tcpSocket or grpc.
  matches:
    - 'unable to start container process: exec: "/bin/sh": stat /bin/sh: no such file or directory: unknown'
    - "env: can't execute 'bash': No such file or directory"
  ignores:
    - 'exec: "shop": executable file not found in $PATH'

- id: executable-not-found
  class: config
  pattern:
    - 'exec: \\{0,3}"(?<program>[^"\\]{1,200})\\{0,3}": (?:executable file not found|stat [^:]{1,200}: no such file)'
    - executable file `(?<program>[^`]{1,200})` not found
    - '\[FATAL tini \(\d{1,7}\)\] exec (?<program>\S{1,200}) failed: No such file'
  cause: The program {program} is not in the image or not on its PATH.
  fix: Correct the name or use the full path, or install the program in the image. Put flags in args, because command replaces the image's entry point.
  confirm:
    - fact: has_command
      cause: The program {program} is not in the image or not on its PATH. The pod spec replaces the image's entry point with {command}.
  matches:
    - 'unable to start container process: exec: "gunicorn": executable file not found in $PATH: unknown'
    - "executable file `gunicorn` not found in $PATH: No such file or directory"
    - "[FATAL tini (7)] exec server failed: No such file or directory"
  ignores:
    - 'exec: "/app/run": permission denied'

- id: entrypoint-not-executable
  class: permission
  pattern:
    - 'exec:? \\{0,3}"?(?<path>[^"\s\\:]{1,200})\\{0,3}"?(?: failed)?: permission denied'
    - exec user process caused:? \\?"?permission denied
  cause: It may not run {path|its entry point}. The file lacks the execute permission for the container's user, or is a directory.
  fix: Set the permission in the image with COPY --chmod=755 or chmod +x, and rebuild.
  confirm:
    - fact: on_config_volume
      cause: It may not run {path|its entry point}, because files from {source} are mounted without the execute permission.
      fix: Set defaultMode to 0755 on that volume, or run the script with sh.
  matches:
    - 'unable to start container process: exec: "/entrypoint.sh": permission denied: unknown'
    - "exec /app/server: permission denied"
    - 'standard_init_linux.go:211: exec user process caused "permission denied"'
  ignores:
    - "open /data/app.db: permission denied"

- id: entrypoint-loader-missing
  class: code
  pattern:
    - '(?:^|\s)exec (?<path>[^\s"'':\\]{1,200}): no such file or directory'
    - 'exec user process caused:? \\?"?no such file or directory|cannot execute: required file not found'
  cause: Linux cannot find the loader or interpreter that {path|its entry point} needs. It is usually a glibc program in an Alpine or scratch image, or a script with Windows line endings or a missing shell.
  fix: "Build a static program, with CGO_ENABLED=0 for Go, or use a base image like the build image. For a script, use Unix line endings and check its #! line."
  matches:
    - "exec /app/server: no such file or directory"
    - "standard_init_linux.go:228: exec user process caused: no such file or directory"
  ignores:
    - "open /app/config.yaml: no such file or directory"

- id: glibc-too-old
  class: code
  pattern: version [`'‘](?<version>(?:GLIBC|GLIBCXX|CXXABI)_[\d.]{1,12})['’] not found
  cause: Its program needs {version}, which is newer than the system library in the image. It was built on a newer Linux release than it runs on.
  fix: Use the same Linux release for the build stage and the last stage of the image, or build a static program.
  matches:
    - "/app/server: /lib/x86_64-linux-gnu/libc.so.6: version `GLIBC_2.34' not found (required by /app/server)"
  ignores:
    - ldd (Debian GLIBC 2.36-9) 2.36

- id: musl-glibc-mismatch
  class: code
  pattern: 'Error relocating \S{1,250} [\w.]{1,150}: symbol not found|Error loading shared library ld-linux|libc\.musl-\w{1,12}\.so\.1: cannot open shared object'
  cause: A program or library was built for a different C library than the image has. Alpine uses musl, while most ready-made programs need glibc.
  fix: Build and run on the same kind of base image, for example Debian slim for both, or install the musl build of the package.
  matches:
    - "Error relocating /app/server: __vfprintf_chk: symbol not found"
    - "Error loading shared library ld-linux-x86-64.so.2: No such file or directory (needed by /app/lib/native.so)"
  ignores:
    - musl libc (x86_64) Version 1.2.4

- id: shared-library-missing
  class: code
  pattern:
    - '(?:error while loading shared libraries:|Error loading shared library) (?<library>[\w.+/-]{1,150}):'
    - '\b(?<library>lib[\w.+-]{1,80}): cannot open shared object file'
    - 'UnsatisfiedLinkError: no (?<library>[\w.+-]{1,80}) in java\.library\.path'
  unless: Could not (?:load dynamic|dlopen)|libcuda\.so|libc\.musl|ld-linux|Unable to load (?:shared|dynamic) library|Permission denied
  cause: It needs the system library {library}, which is not in the image. A slim or newer base image often lacks it.
  fix: Install the package that holds {library} in the last stage of the image, or go back to the earlier base image. Run ldd on the program to list all missing libraries.
  matches:
    - "/app/server: error while loading shared libraries: libssl.so.1.1: cannot open shared object file: No such file or directory"
    - "ImportError: libGL.so.1: cannot open shared object file: No such file or directory"
    - "java.lang.UnsatisfiedLinkError: no fontmanager in java.library.path"
  ignores:
    - "W tensorflow/stream_executor/platform/default/dso_loader.cc:64] Could not load dynamic library 'libcudart.so.11.0'; dlerror: libcudart.so.11.0: cannot open shared object file"

- id: illegal-instruction
  class: code
  pattern: 'Illegal instruction(?:\s{1,10}\(core dumped\)|\s{0,3}$)|SIGILL(?:: illegal instruction| \(0x4\))|CPU does not support x86-64-v\d|can only be run on AMD64 processors with v\d'
  cause: Its program uses CPU instructions, such as AVX, that the node does not offer. The node is old, or its virtual machine hides those features.
  fix: Run it on newer nodes, or pass the host's CPU type through to the virtual machine. Otherwise use a build made for older CPUs, without -march=native.
  matches:
    - "/entrypoint.sh: line 5:     7 Illegal instruction     (core dumped) python app.py"
    - "Fatal glibc error: CPU does not support x86-64-v2"
  ignores:
    - CPU supports x86-64-v3

- id: service-link-variable
  class: config
  pattern:
    - "(?:invalid literal for int\\(\\)|NumberFormatException|strconv\\.\\w{1,12}: parsing|invalid port|not a valid (?:port|integer)|ERR_SOCKET_BAD_PORT|input_value=|Invalid value for (?:Integer\\(\\)|'--port')|Failed to (?:bind|convert) (?:propert|value))[\\s\\S]{0,250}tcp://\\d{1,3}\\.[\\d.]{5,11}:\\d"
    - tcp://[\d.]{7,15}:\d{1,5}['"\\]{0,3} is not a valid (?:port|integer)
  cause: It expects a port number but got a tcp:// address. Kubernetes sets a variable NAME_PORT for each Service in the namespace, and one of them has the same name as a setting of this program.
  fix: Set enableServiceLinks to false in the pod spec, or set that variable yourself in env. Renaming the Service also works.
  matches:
    - "ValueError: invalid literal for int() with base 10: 'tcp://10.96.4.12:6379'"
    - 'java.lang.NumberFormatException: For input string: "tcp://10.96.4.12:8080"'
    - |-
      Failed to bind properties under 'server.port' to java.lang.Integer:
          Property: server.port
          Value: "tcp://10.96.4.12:8080"
    - "Error: 'tcp://10.96.4.12:8000' is not a valid port number."
  ignores:
    - REDIS_PORT=tcp://10.96.4.12:6379

- id: unknown-flag
  class: config
  pattern:
    - (?:flag provided but not defined|unknown flag|unrecognized arguments|no such option|unknown long flag|unrecognized option|unknown option):? ['"`\\]{0,2}(?<flag>--?[\w.-]{1,100})
    - unexpected argument '(?<flag>--?[\w.-]{1,100})' found
  unless: "Unrecognized option: (?:-X|--add-)"
  cause: Its program does not know the flag {flag}. The flag is misspelled, or this version of the image has removed it or does not have it yet.
  fix: Remove or rename {flag} in the container's args, or use the image version that the chart or manifest was written for.
  matches:
    - "flag provided but not defined: -enable-cache"
    - "Error: unknown flag: --log-format"
    - "server: error: unknown long flag '--storage.retention', try --help"
    - "error: unexpected argument '--verbose' found"
  ignores:
    - 'FLAG: --log-format="json"'

- id: required-variable-missing
  class: config
  pattern:
    - (?:missing|required) (?:required )?env(?:ironment)?[ -]?var(?:iable)?(?:s|\(s\))?:? ['"`\\]{0,2}(?!(?:is|are|not|for|in|to|and|missing|set|present|found|ok|check|loaded|validat\w{1,3}|were|was|have|has)\b)(?<variable>\w{2,100})
    - env(?:ironment)? var(?:iable)?:? ['"`\\$]{0,2}(?<variable>\w{1,100})['"`\\]{0,2} (?:is not set|not set|is required|must be set|is missing|is not defined|is empty)
    - \b(?<variable>[A-Z][A-Z0-9]{0,30}_\w{1,70})['"`\\]{0,2} env(?:ironment)? var(?:iable)? (?:is not set|not set|is required|must be set|is missing)
    - required key (?<variable>\w{1,100}) missing value
    - 'Environment variable not found: (?<variable>\w{1,100})'
    - ': (?<variable>\w{1,100}): (?:unbound variable|parameter not set|parameter null or not set)'
    - 'config/[\w./-]{1,100}:\d.{0,60}key not found: \\?"(?<variable>[A-Z0-9]{1,30}_\w{1,70})\\?" \(KeyError\)'
  unless: default|fall(?:ing|s)? ?back|skipping|disabl|optional|\b(?:warn|warning|info|debug)\b|KUBERNETES_SERVICE_HOST
  cause: It needs the variable {variable}, which is not set or is empty.
  fix: Add {variable} to the container's env, or to the ConfigMap or Secret that envFrom names, and restart the pods.
  matches:
    - "Error: Missing required environment variable: DATABASE_URL"
    - 'env: required environment variable "API_TOKEN" is not set'
    - "fatal: DATABASE_URL environment variable is required"
    - required key APP_PORT missing value
    - "error: Environment variable not found: DATABASE_URL."
    - "/entrypoint.sh: line 8: DB_HOST: unbound variable"
    - 'config/database.yml:4:in `fetch'': key not found: "DATABASE_URL" (KeyError)'
  ignores:
    - environment variable LOG_LEVEL is not set, using default
    - All required environment variables are set

- id: time-zone-data-missing
  class: code
  pattern:
    - unknown time zone (?<zone>[\w/+-]{1,60})
    - (?:No time zone found with key |The time zone ID ')(?<zone>[\w/+ -]{1,60})
    - TZInfo::DataSourceNotFound|tzinfo-data is not present
  cause: It cannot look up {zone|a time zone}. Small images have no time zone data; a misspelled zone name gives the same error.
  fix: Install the tzdata package in the image, and check the zone's name. A Go program can import time/tzdata instead.
  matches:
    - "panic: unknown time zone Europe/Berlin"
    - "zoneinfo._common.ZoneInfoNotFoundError: 'No time zone found with key Europe/Berlin'"
    - "TZInfo::DataSourceNotFound: tzinfo-data is not present. Please add gem 'tzinfo-data' to your Gemfile"
  ignores:
    - using time zone Europe/Berlin

- id: user-id-unknown
  class: config
  pattern: 'getpwuid\(\): uid not found|user: unknown userid \d|uv_os_get_passwd returned ENOENT|No user exists for uid \d|invalid null input: name'
  cause: It runs with a user ID that is not in the image's /etc/passwd, and the program fails when it looks up the user's name.
  fix: Set runAsUser to a user that exists in the image, or add that user to the image. Setting the USER and HOME variables is enough for many programs.
  matches:
    - "KeyError: 'getpwuid(): uid not found: 1000680000'"
  ignores:
    - running as uid 1000

- id: config-syntax-error
  class: config
  pattern:
    - 'yaml: (?:line \d{1,6}: |unmarshal errors:)|yaml\.(?:scanner\.ScannerError|parser\.ParserError)|snakeyaml\.\w{1,12}\.(?:Scanner|Parser|DuplicateKey)Exception|YAMLException: |Psych::SyntaxError'
    - "TOMLDecodeError|toml: line \\d|TOML parse error|While parsing config: |Failed to load configuration from file '"
  cause: It cannot read a configuration file, because the file has a syntax error or a field that does not fit. Wrong indentation after a template change is a common reason.
  fix: Correct the line that the message names, in the ConfigMap or in the values that make it, and restart the pods.
  matches:
    - "error loading config: yaml: line 12: did not find expected key"
    - "System.IO.InvalidDataException: Failed to load configuration from file '/app/appsettings.json'."
  ignores:
    - "loaded config.yaml: 12 lines"

- id: config-file-missing
  class: config
  pattern:
    - '(?:open|stat) (?<path>[^\s"'':]{1,200}\.(?:ya?ml|json|toml|conf|ini|properties|env|pem|crt|key)): no such file or directory'
    - No such file or directory(?::|, open| @ rb_sysopen -) '?(?<path>[^\s"']{1,200}\.(?:ya?ml|json|toml|conf|ini|properties|env|pem|crt|key))\b
    - 'FileNotFoundException: (?<path>\S{1,200}\.(?:ya?ml|json|xml|conf|properties|jks|p12|pem)) \(No such file'
    - Config File \\?"[^"]{1,100}" Not Found in|The configuration file '[^']{1,200}' was not found and is not optional
  unless: using default|skipping|ignoring|/var/run/secrets/kubernetes\.io
  vague: true
  cause: It cannot find {path|its configuration file}. The file is not mounted there, or the key in the ConfigMap or Secret has another name.
  fix: Mount the file at the path that the program reads, and check that mountPath, subPath and the key's name agree.
  confirm:
    - fact: on_config_volume
      cause: It cannot find {path|its configuration file}, because {source}, which is mounted at {mount}, provides no file with that name.
      fix: Add that key to {source}, or correct the file name in the program's settings or in the volume's items.
  matches:
    - "failed to load config: open /etc/app/config.yaml: no such file or directory"
    - "FileNotFoundError: [Errno 2] No such file or directory: '/config/settings.yaml'"
    - "Error: ENOENT: no such file or directory, open '/app/config.json'"
    - "java.io.FileNotFoundException: /config/app.properties (No such file or directory)"
    - Config File "config" Not Found in "[/etc/app]"
  ignores:
    - "open /etc/app/config.yaml: no such file or directory, using defaults"

- id: config-file-is-directory
  class: config
  pattern:
    - '(?:read|open) (?<path>/[^\s"'':\\]{0,200}): is a directory'
    - 'Is a directory: ''(?<path>/[^\s"'':\\]{0,200})'''
    - "EISDIR: illegal operation on a directory"
  cause: It expects a file at {path|a path} but finds a directory. A volume is usually mounted there without subPath, or with a subPath that matches no key.
  fix: Set subPath on the mount to the exact key of the ConfigMap or Secret, or mount the volume on the parent directory.
  matches:
    - "error reading config: read /etc/app/config.yaml: is a directory"
    - "IsADirectoryError: [Errno 21] Is a directory: '/config/app.yaml'"
    - "Error: EISDIR: illegal operation on a directory, read"
  ignores:
    - /data is a directory, scanning it

- id: script-command-not-found
  class: code
  pattern: '(?:sh|line \d{1,5}|sh: \d{1,5}): (?:exec: )?(?<program>[\w./-]{1,150}): (?:command )?not found'
  vague: true
  cause: A shell script calls {program}, which is not in the image or not on its PATH.
  fix: Install {program} in the last stage of the image, or correct its name or the PATH variable.
  matches:
    - "/entrypoint.sh: line 12: envsubst: command not found"
    - "sh: 1: next: not found"
  ignores:
    - "GET /favicon.ico: not found"

- id: segmentation-fault
  class: code
  pattern: 'Segmentation fault(?:\s{1,10}\(core dumped\)|\s{0,3}$| at 0x)|SIGSEGV \(0xb\) at pc|exited on signal 11|SIGSEGV: segmentation violation\s{1,3}PC='
  vague: true
  cause: Its process crashed in native code. The usual reason is a bug in a native library, or a library that does not fit the base image.
  fix: Roll back if the image changed. Otherwise find the library in the crash report or core dump and upgrade it.
  matches:
    - "/entrypoint.sh: line 4:     7 Segmentation fault      (core dumped) ./server"
  ignores:
    - installed handler for SIGSEGV
