from playnine.cli import main

raise SystemExit(main())
