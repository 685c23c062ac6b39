package access

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"golang.org/x/crypto/ssh"
)

const (
	sourceAddress = "source-address"
	// NoTouchRequired is the extension, of a certificate or of SSH permissions, that lets a FIDO key sign untouched.
	NoTouchRequired = "no-touch-required"
)

// checkCertificate verifies a certificate that this entry's authority has signed. The grant's names are the
// certificate's principals, with the visitor's SSH user name first if it is among them.
func (e entry) checkCertificate(certificate *ssh.Certificate, v Visitor) (grant Grant, err error) {
	principals := slices.Clone(certificate.ValidPrincipals)
	isListed := func(principal string) bool { return slices.Contains(e.principals, principal) }
	switch {
	case certificate.CertType != ssh.UserCert:
		return grant, errors.New("its certificate is for a host")
	case len(principals) == 0:
		return grant, errors.New("its certificate names no principal")
	case e.principals != nil && !slices.ContainsFunc(principals, isListed):
		return grant, errors.New("none of its certificate's principals is listed")
	case e.needsPIN && isFIDO(certificate.Key):
		return grant, errCannotVerify
	}
	checker := ssh.CertChecker{
		SupportedCriticalOptions: []string{sourceAddress},
		Clock:                    func() time.Time { return cmp.Or(v.Proved, time.Now()) },
	}
	if err := checker.CheckCert(principals[0], certificate); err != nil {
		return grant, fmt.Errorf("its certificate is not valid (%s)", strings.TrimPrefix(err.Error(), "ssh: "))
	}
	if value, limited := certificate.CriticalOptions[sourceAddress]; limited {
		if from, err := parseSources(value); err != nil || !from.admit(v.From) {
			return grant, fmt.Errorf("its certificate is not for your address, %s", v.From)
		}
	}
	if i := slices.Index(principals, v.User); i > 0 {
		principals[0], principals[i] = principals[i], principals[0]
	}
	if v.Proved.IsZero() && certificate.ValidBefore < 1<<40 {
		// A time beyond 1<<40 is how a certificate says that it never expires.
		grant.Until = time.Unix(int64(certificate.ValidBefore), 0)
	}
	_, certifiesNoTouch := certificate.Extensions[NoTouchRequired]
	grant.Names, grant.NoTouch = principals, e.noTouch && certifiesNoTouch
	return grant, nil
}
