## The NATS server

nats-url-bad = write the address that `agon nats-config` printed, such as nats://agon:PASSWORD@192.168.1.10:4272.
nats-store-small = the store must hold at least { $least }. Give a larger --store-size.
nats-path-bad = NATS cannot use a path that is not UTF-8. Rename it, or choose another.
nats-step-server = Start NATS on this computer (`sudo apt install nats-server`):
nats-step-worker = On each computer that is to help:
nats-step-sender = Then serve the class, or give `agon grade` the same flags:
nats-only-local = Only this computer can connect. For others, write a configuration with --listen 0.0.0.0:4272.
nats-secret = Keep the password from students. Whoever has it can read the tests and the solutions, and can send false verdicts.
nats-plain = without TLS, anyone who can listen on the network can read the password and the tests. Outside a network that you trust, use --certificate and --key.
nats-open = the NATS server at { $address } asks for no password, so anyone who can reach it can read the tests and send false verdicts. Start it with a configuration from `agon nats-config`.
nats-no-jetstream = the NATS server at { $address } has JetStream turned off. Start it with a configuration from `agon nats-config`.
nats-password-refused = the NATS server at { $address } refused the password. Copy it from nats.conf into the address (nats://agon:PASSWORD@…), or into the variable { $variable }.
nats-tls-failed = no secure connection could be made to the NATS server at { $address } ({ $cause }). Give its certificate with --nats-ca, and use a name or address that the certificate has.
nats-unreachable = the NATS server at { $address } does not answer ({ $cause }). Check that it is running, and the address.
nats-disconnected = The connection to NATS is lost. Agon connects again as soon as it is back.
nats-failed = NATS failed: { $cause }
nats-file-lost = the file { $digest } does not come whole through NATS. If it is larger than NATS's store, write a configuration with a larger --store-size.

## A worker

worker-name-bad = a name has 1 to { $most } characters, on one line.
worker-no-language = no programming language works on this machine. Run `agon doctor` to see what to install.
worker-offer = { $name } runs { $places ->
        [one] one program at a time
       *[other] { $places } programs at once
    }, in { $toolchains }.
worker-ready = It takes jobs from { $address }. Press Ctrl-C to have it finish its jobs and stop, and again to stop at once.
worker-waiting = waiting for NATS
worker-connected = connected to NATS again
worker-done = job done
worker-failed = a job failed, and goes back to its sender
worker-job-unreadable = a message in the queue is no job, and was dropped ({ $cause })
worker-stopping = finishing its jobs, and taking no more

## Sending jobs to workers

workers-none = no worker is in reach, so this machine does the judging until one is
workers-none-able = no worker can take some of the jobs, so this machine judges those
workers-joined = a worker has joined
workers-vanished = the worker { $name } no longer answers, and its jobs go elsewhere
workers-failed = the worker { $name } could not do a job, which goes elsewhere
workers-stuck = It has made no progress for ten minutes.
workers-not-sent = a job could not be put in the queue, and is tried again
workers-cause = { $cause }
workers-killed = { $count } workers stopped answering while they had this submission, so it was sent to no more. It has no verdict, and costs nothing. See those workers' logs, and then judge it again.
workers-tally = Judged by: { $machines }
workers-here = this machine
workers-judged-by = judged by { $name }

## The workers, for the coach

workers-title = Workers
workers-at = Workers at { $address }
workers-nobody = No worker answers.
workers-alone = No worker is in reach, so this server does the judging by itself.
workers-no-sender = No class or `grade` is sending jobs.
workers-off = This server does all its judging by itself. For other computers to help, run `agon nats-config`, and serve the class with --nats.
workers-name = Worker
workers-jobs = Jobs
workers-speed-title = Speed
workers-toolchains = Languages
workers-contests = Contests
workers-load = { $running } now, { $places ->
        [one] one place
       *[other] { $places } places
    }
workers-speed = { $percent }% of the others' speed
workers-slow = much slower than the rest. Its TLE verdicts are confirmed elsewhere.
workers-stopping = stopping, and takes no more jobs.
workers-other-agon = has another Agon ({ $version }), and gets no jobs. Install the same on every machine.
workers-other-version = has another version of { $language } than the usual { $usual }.
workers-last-failure = failed on its last job: { $cause }
workers-away = not connected
workers-keep-out = Keep { $name } out of contests
workers-keep-out-about = A worker that is kept out judges nothing that counts for a contest or homework. It still judges practice, and looks for the causes of failures.
workers-queue = Without a verdict: { $submissions }. To judge again: { $rejudges }.
workers-longest-wait = The oldest has waited for { $seconds } s.
workers-usual-wait = Lately, judging has usually begun after { $seconds } s.
