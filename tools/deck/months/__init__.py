"""One module a month, `m01_pine` to `m12_paulownia`. Each has `cards()`, its four faces in id order."""
