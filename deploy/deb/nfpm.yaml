# make dist builds this, and sets the variables.
name: lianlian
arch: ${ARCH}
version: ${VERSION}
version_schema: none
section: games
maintainer: The lianlian authors
description: |
  Lianliankan, raced with friends in the browser
  A game server that gets its own HTTPS certificate.
depends: [ca-certificates]

contents:
  - { src: "${PROGRAM}", expand: true, dst: /usr/bin/lianlian, file_info: { mode: 0755 } }
  - { src: deploy/deb/lianlian.service, dst: /lib/systemd/system/lianlian.service, file_info: { mode: 0644 } }
  # It may come to hold a password.
  - { src: deploy/deb/settings, dst: /etc/default/lianlian, type: config, file_info: { mode: 0600 } }

scripts:
  postinstall: deploy/deb/postinst
  preremove: deploy/deb/prerm
  postremove: deploy/deb/postrm
