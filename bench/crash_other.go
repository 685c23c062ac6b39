//go:build !linux

package main

import "errors"

const noFileSizeLimit = -1

var errNeedsLinux = errors.New("this scenario needs Linux")

func limitFileSize(int, int64) error { return errNeedsLinux }

func setSuspended(int, bool) error { return errNeedsLinux }
